#include "desktop/blur.h"

#include <bit>
#include <numeric>

namespace tsumeru::desktop {
namespace {

// A pixel's four channels, worked on at once.
using Channels [[gnu::vector_size(16)]] = float;
using ChannelBytes [[gnu::vector_size(4)]] = std::uint8_t;

std::vector<float> gaussian_weights(float deviation) {
  const int radius = static_cast<int>(std::ceil(deviation * 2.5F));
  std::vector<float> weights;
  for (int offset = -radius; offset <= radius; ++offset) {
    weights.push_back(std::exp(-0.5F * offset * offset / (deviation * deviation)));
  }
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (float& weight : weights) weight /= total;
  return weights;
}

/// Blurs each row and writes it as a column, so that doing this twice blurs both ways.
Image blur_rows_into_columns(const Image& image, std::span<const float> weights) {
  Image turned(image.height, image.width);
  std::vector<Channels> padded_row(image.width + weights.size());
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      padded_row[x + weights.size() / 2] =
          __builtin_convertvector(std::bit_cast<ChannelBytes>(image.at(x, y)), Channels);
    }
    for (int x = 0; x < image.width; ++x) {
      Channels sum{};
      const Channels* neighbour = &padded_row[x];
      for (const float weight : weights) sum += *neighbour++ * weight;
      turned.pixels[x * turned.width + y] =
          std::bit_cast<std::uint32_t>(__builtin_convertvector(sum + 0.5F, ChannelBytes));
    }
  }
  return turned;
}

}  // namespace

Image blurred(const Image& image, float deviation) {
  const std::vector<float> weights = gaussian_weights(deviation);
  return blur_rows_into_columns(blur_rows_into_columns(image, weights), weights);
}

}  // namespace tsumeru::desktop
