#include "support/Suite.h"

#include <map>

namespace aik::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> create)
{
    return suites().emplace(name, std::move(create)).second;
}

int runSuite(QStringList arguments)
{
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        qWarning("Name one of these suites:");
        for (const auto& [name, create] : suites())
            qWarning("  %s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}

} // namespace aik::test
