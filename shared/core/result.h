// Bad input is a value, not an exception: a function that can be refused returns a Result.
#pragma once

#include <QString>
#include <tl/expected.hpp>

#include <utility>

namespace corbel {

/// A translated sentence that names the cause.
struct Error {
    QString message;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(QString message) {
    return tl::unexpected<Error>(Error{std::move(message)});
}

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

} // namespace corbel

/// Returns from the calling function if `result` holds an error.
#define CORBEL_TRY(result)                                                                                             \
    do {                                                                                                               \
        if (const auto& tried = (result); !tried) {                                                                    \
            return ::corbel::fail(tried.error());                                                                      \
        }                                                                                                              \
    } while (false)
