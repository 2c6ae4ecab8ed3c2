#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

// The flat format in which values cross between C++ and page/wire.ts. Integers, booleans and enums
// take 32 bits, and 64-bit integers travel as doubles. A list is its length and then its items; a
// variant is its index and then its value. A struct needs a `write` or `read` of its own.

namespace tsumeru::web {

template <class Value>
concept Scalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

template <Scalar Value>
using OnWire = std::conditional_t<sizeof(Value) == sizeof(double), double,
                                  std::conditional_t<std::is_same_v<Value, float>, float, int>>;

class Writer {
 public:
  template <class... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }

  std::string_view bytes() const { return bytes_; }

 private:
  template <class Value>
  void put(const Value& value) {
    if constexpr (Scalar<Value>) {
      const auto number = static_cast<OnWire<Value>>(value);
      bytes_.append(reinterpret_cast<const char*>(&number), sizeof number);
    } else {
      write(*this, value);
    }
  }
  template <class Item>
  void put(const std::vector<Item>& items) {
    put(items.size());
    for (const Item& item : items) put(item);
  }
  template <class... Kinds>
  void put(const std::variant<Kinds...>& choice) {
    put(choice.index());
    std::visit([this](const auto& value) { this->put(value); }, choice);
  }
  void put(const std::string& text) { put_block(text); }
  void put(const std::vector<std::uint8_t>& pixels) { put_block(pixels); }
  void put(const std::vector<float>& samples) { put_block(samples); }

  /// Its length in bytes, and then those bytes.
  template <class Block>
  void put_block(const Block& block) {
    const std::size_t size = block.size() * sizeof block[0];
    put(size);
    bytes_.append(reinterpret_cast<const char*>(block.data()), size);
  }

  std::string bytes_;
};

/// Reads what our own script wrote, and so trusts it.
class Reader {
 public:
  explicit Reader(const char* bytes) : next_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }

 private:
  template <class Value>
  void get(Value& value) {
    if constexpr (Scalar<Value>) {
      OnWire<Value> number{};
      std::memcpy(&number, take(sizeof number), sizeof number);
      value = static_cast<Value>(number);
    } else {
      read(*this, value);
    }
  }
  template <class Item>
  void get(std::vector<Item>& items) {
    items.resize(get_size());
    for (Item& item : items) get(item);
  }
  template <class... Kinds>
  void get(std::variant<Kinds...>& choice) {
    const std::size_t chosen = get_size();
    std::size_t index = 0;
    ((index++ == chosen ? get(choice.template emplace<Kinds>(Kinds{})) : void()), ...);
  }
  void get(std::string& text) { get_block(text); }
  void get(std::vector<std::uint8_t>& pixels) { get_block(pixels); }

  template <class Block>
  void get_block(Block& block) {
    const std::size_t size = get_size();
    const char* start = take(size);
    block.assign(start, start + size);
  }
  std::size_t get_size() {
    std::size_t size = 0;
    get(size);
    return size;
  }
  const char* take(std::size_t size) {
    next_ += size;
    return next_ - size;
  }

  const char* next_;
};

}  // namespace tsumeru::web
