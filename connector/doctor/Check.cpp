#include "doctor/Check.h"

#include <QLocale>

namespace aik {

Text titleOf(Stage stage)
{
    switch (stage) {
    case Stage::Config:
        return Text::tr("AI app");
    case Stage::Launcher:
        return Text::tr("Launcher");
    case Stage::Port:
        return Text::tr("Local port");
    case Stage::AccessKey:
        return Text::tr("Access key");
    case Stage::Audit:
        return Text::tr("Audit");
    case Stage::Keychain:
        return Text::tr("Keychain");
    case Stage::Dns:
        return Text::tr("DNS");
    case Stage::Proxy:
        return Text::tr("Proxy");
    case Stage::Tcp:
        return Text::tr("TCP");
    case Stage::Tls:
        return Text::tr("TLS");
    case Stage::Http:
        return Text::tr("HTTP");
    case Stage::ServiceKey:
        return Text::tr("Service key");
    case Stage::Handshake:
        return Text::tr("Handshake");
    case Stage::Tools:
        break;
    }
    return Text::tr("Tools");
}

Text textOf(std::chrono::microseconds duration)
{
    const double milliseconds = std::max(0.1, double(duration.count()) / 1000);
    if (milliseconds >= 1000)
        return Text::tr("%1 s").arg(QLocale().toString(milliseconds / 1000, 'f', 1));
    return Text::tr("%1 ms").arg(QLocale().toString(milliseconds, 'f', milliseconds < 10 ? 1 : 0));
}

std::chrono::microseconds elapsedOn(const QElapsedTimer& clock)
{
    return std::chrono::microseconds(clock.nsecsElapsed() / 1000);
}

Check Check::ok(Stage stage, Text summary, std::optional<std::chrono::microseconds> duration)
{
    return {.stage = stage, .finding = {"ok", std::move(summary)}, .duration = duration};
}

Check Check::warning(Stage stage, Error finding, Remedy remedy)
{
    return {stage, CheckStatus::Warning, std::move(finding), remedy};
}

Check Check::failed(Stage stage, Error finding, Remedy remedy)
{
    return {stage, CheckStatus::Failed, std::move(finding), remedy};
}

Check Check::notNeeded(Stage stage, Text reason)
{
    return {stage, CheckStatus::Skipped, {"not_needed", std::move(reason)}};
}

Check Check::notReached(Stage stage)
{
    return {
        stage, CheckStatus::Skipped, {"not_reached", Text::tr("Not checked, since another link is broken.")}};
}

Check Check::about(std::string serviceName, std::string appId) &&
{
    service = std::move(serviceName);
    app = std::move(appId);
    return std::move(*this);
}

} // namespace aik
