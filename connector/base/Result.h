#pragma once

#include "base/Error.h"

#include <exception>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace aik {

/// Carries an Error up to the nearest attempt(). It must never reach Qt's event loop or a C library.
class Failure : public std::exception {
public:
    explicit Failure(Error error)
        : m_error(std::move(error))
    {
    }
    const Error& error() const { return m_error; }
    const char* what() const noexcept override { return m_error.code.c_str(); }

private:
    Error m_error;
};

/// A value, or the Error that stands in its place.
template <typename T = void>
class [[nodiscard]] Result {
public:
    Result(T value)
        : m_state(std::in_place_index<0>, std::move(value))
    {
    }
    Result(Error error)
        : m_state(std::in_place_index<1>, std::move(error))
    {
    }

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

    /// For use inside attempt().
    T orThrow() &&
    {
        if (!*this)
            throw Failure(error());
        return std::move(**this);
    }

private:
    std::variant<T, Error> m_state;
};

template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error)
        : m_error(std::move(error))
    {
    }

    explicit operator bool() const { return !m_error; }
    const Error& error() const { return *m_error; }
    void orThrow() const
    {
        if (m_error)
            throw Failure(*m_error);
    }

private:
    std::optional<Error> m_error;
};

/// Receives the outcome of work that may finish later. It is called once, on the caller's thread, and
/// possibly before the function that took it has returned.
template <typename T = void>
using Callback = std::function<void(Result<T>)>;

/// Runs steps that may throw Failure, and gives their outcome as a value.
template <typename Steps>
auto attempt(Steps&& steps) -> Result<std::invoke_result_t<Steps>>
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Steps>>) {
            steps();
            return {};
        } else {
            return steps();
        }
    } catch (const Failure& failure) {
        return failure.error();
    }
}

} // namespace aik
