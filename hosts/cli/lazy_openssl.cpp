#include <dlfcn.h>
#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <cstdlib>
#include <tuple>

#include "cli/cli.h"

// Loading OpenSSL takes as long as all the rest of a small command, and only `online` needs it. So
// the functions that Asio calls are defined here, and each finds the real one when it is first
// called. If Asio calls one that is missing here, the linker just links the library as usual.

namespace {

void* find_in_openssl(const char* function) {
  static void* const library = dlopen("libssl.so." OPENSSL_MSTR(OPENSSL_SHLIB_VERSION), RTLD_LAZY);
  if (library == nullptr) {
    fmt::print(stderr, "tsumeru-cli: a secure connection needs OpenSSL: {}\n", dlerror());
    std::exit(tsumeru::cli::bad_input);
  }
  return dlsym(library, function);
}

template <int Index, class Result, class... Parameters>
std::tuple_element_t<Index, std::tuple<Parameters...>> parameter_of(Result (*)(Parameters...));

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and lists of them.
#define FORWARD(f, parameters, arguments)                                         \
  auto f parameters->decltype(f arguments) {                                      \
    static const auto real = reinterpret_cast<decltype(&f)>(find_in_openssl(#f)); \
    return real arguments;                                                        \
  }
#define AT(f, index) decltype(parameter_of<index>(&f))
#define FORWARD_0(f) FORWARD(f, (), ())
#define FORWARD_1(f) FORWARD(f, (AT(f, 0) a), (a))
#define FORWARD_2(f) FORWARD(f, (AT(f, 0) a, AT(f, 1) b), (a, b))
#define FORWARD_3(f) FORWARD(f, (AT(f, 0) a, AT(f, 1) b, AT(f, 2) c), (a, b, c))
#define FORWARD_4(f) FORWARD(f, (AT(f, 0) a, AT(f, 1) b, AT(f, 2) c, AT(f, 3) d), (a, b, c, d))
#define FORWARD_5(f) \
  FORWARD(f, (AT(f, 0) a, AT(f, 1) b, AT(f, 2) c, AT(f, 3) d, AT(f, 4) e), (a, b, c, d, e))
// NOLINTEND(bugprone-macro-parentheses)

FORWARD_4(BIO_ctrl)
FORWARD_1(BIO_ctrl_pending)
FORWARD_1(BIO_free)
FORWARD_4(BIO_new_bio_pair)
FORWARD_3(BIO_read)
FORWARD_3(BIO_write)
FORWARD_3(CRYPTO_free)
FORWARD_0(ERR_clear_error)
FORWARD_0(ERR_get_error)
FORWARD_1(ERR_lib_error_string)
FORWARD_1(ERR_reason_error_string)
FORWARD_4(SSL_CTX_ctrl)
FORWARD_1(SSL_CTX_free)
FORWARD_1(SSL_CTX_get_default_passwd_cb_userdata)
FORWARD_2(SSL_CTX_get_ex_data)
FORWARD_1(SSL_CTX_new)
FORWARD_2(SSL_CTX_set_default_passwd_cb_userdata)
FORWARD_1(SSL_CTX_set_default_verify_paths)
FORWARD_3(SSL_CTX_set_ex_data)
FORWARD_2(SSL_CTX_set_options)
FORWARD_1(SSL_accept)
FORWARD_1(SSL_connect)
FORWARD_4(SSL_ctrl)
FORWARD_1(SSL_free)
FORWARD_2(SSL_get_error)
FORWARD_2(SSL_get_ex_data)
FORWARD_0(SSL_get_ex_data_X509_STORE_CTX_idx)
FORWARD_1(SSL_get_shutdown)
FORWARD_1(SSL_get_verify_callback)
FORWARD_1(SSL_get_verify_mode)
FORWARD_1(SSL_new)
FORWARD_3(SSL_read)
FORWARD_3(SSL_set_bio)
FORWARD_3(SSL_set_ex_data)
FORWARD_3(SSL_set_verify)
FORWARD_3(SSL_write)
FORWARD_0(TLS_client_method)
FORWARD_0(TLS_method)
FORWARD_0(TLS_server_method)
FORWARD_1(X509_STORE_CTX_get_current_cert)
FORWARD_1(X509_STORE_CTX_get_error_depth)
FORWARD_2(X509_STORE_CTX_get_ex_data)
FORWARD_5(X509_check_host)
FORWARD_3(X509_check_ip_asc)
