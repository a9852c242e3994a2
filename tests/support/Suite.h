#pragma once

#include "base/Result.h"

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace aik::test {

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names; the other arguments are Qt Test's.
int runSuite(QStringList arguments);

/// Runs the event loop until the operation that `start` begins has called back.
template <typename T>
Result<T> await(const std::function<void(Callback<T>)>& start, int timeoutMs = 20000)
{
    const auto outcome = std::make_shared<std::optional<Result<T>>>();
    start([outcome](Result<T> result) { outcome->emplace(std::move(result)); });
    if (!QTest::qWaitFor([&] { return outcome->has_value(); }, timeoutMs))
        return Error{"test_timeout", Text::verbatim(QStringLiteral("The operation never called back."))};
    return std::move(**outcome);
}

/// The error's code, or "ok": lets QCOMPARE show what went wrong.
template <typename T>
std::string codeOf(const Result<T>& result)
{
    return result ? "ok" : result.error().code;
}

} // namespace aik::test

namespace QTest {
template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}
} // namespace QTest

/// After the class of a NameTest.cpp, in its namespace.
#define AIK_SUITE(Class)                                                                                     \
    const bool is##Class##Registered =                                                                       \
        aik::test::registerSuite(#Class, [] { return std::make_unique<Class>(); });
