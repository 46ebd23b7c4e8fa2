// Part of terrace.hpp: how a failure reaches the caller. MIT OR Apache-2.0.
//
// With exceptions, a method that fails throws an Error. Without them, or if TERRACE_NO_EXCEPTIONS is defined, it
// returns zero or nothing, and the error waits for take_error. All the files of a program must choose alike.

#ifndef TERRACE_ERROR_HPP
#define TERRACE_ERROR_HPP

#include "../terrace.h"

#include <exception>
#include <string>
#include <utility>

#if !defined(TERRACE_NO_EXCEPTIONS) && !defined(__cpp_exceptions) && !defined(__EXCEPTIONS) && !defined(_CPPUNWIND)
#define TERRACE_NO_EXCEPTIONS
#endif

namespace terrace {

// Why a call failed. It is false if none did. A call that fails changes nothing.
class Error : public std::exception {
public:
    Error() = default;
    Error(TerraceStatus status, std::string message, std::string missing_file)
        : code(status), words(std::move(message)), file(std::move(missing_file)) {}

    explicit operator bool() const noexcept { return code != TERRACE_OK; }
    // TERRACE_STALE_ID, TERRACE_BAD_MAP and so on.
    TerraceStatus status() const noexcept { return code; }
    const char *what() const noexcept override { return words.c_str(); }
    // For TERRACE_MISSING_FILE, the name to add to the FileSet.
    const std::string &missing_file() const noexcept { return file; }

private:
    TerraceStatus code = TERRACE_OK;
    std::string words, file;
};

namespace detail {
inline Error &waiting_error() {
    static thread_local Error error;
    return error;
}

inline void report(Error error) {
#ifdef TERRACE_NO_EXCEPTIONS
    // The first is kept, as later failures tend to follow from the zero that it returned.
    if (!waiting_error()) waiting_error() = std::move(error);
#else
    throw error;
#endif
}
} // namespace detail

// Treats the status of a C function as a method does. It is true for TERRACE_OK.
inline bool check(TerraceStatus status) {
    if (status != TERRACE_OK) detail::report(Error(status, terrace_last_error(), terrace_last_missing_file()));
    return status == TERRACE_OK;
}

// Without exceptions, this thread's first failure since it last asked. With them there never is one.
inline Error take_error() {
    Error error;
    std::swap(error, detail::waiting_error());
    return error;
}

// Calls `work` and returns its first failure, in code that is built both ways. Without exceptions, `work` goes on
// to its end.
template <class Work> Error attempt(Work &&work) {
#ifdef TERRACE_NO_EXCEPTIONS
    Error earlier = take_error();
    work();
    Error error = take_error();
    detail::waiting_error() = std::move(earlier);
    return error;
#else
    try {
        work();
    } catch (const Error &error) {
        return error;
    }
    return Error();
#endif
}

} // namespace terrace

#endif // TERRACE_ERROR_HPP
