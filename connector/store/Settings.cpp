#include "store/Settings.h"

namespace aik {

Result<const ServiceConfig*> Settings::service(std::string_view name) const
{
    for (const ServiceConfig& each : services) {
        if (equalsIgnoringCase(each.name(), trimmed(name)))
            return &each;
    }
    return Error{"service_unknown", Text::tr("There is no service named “%1”.").arg(name),
                 Text::tr("“aik service list” shows the names.")};
}

Result<const Grant*> Settings::grant(std::string_view label) const
{
    for (const Grant& each : grants) {
        if (!each.revoked && equalsIgnoringCase(each.label, trimmed(label)))
            return &each;
    }
    return Error{"key_unknown", Text::tr("There is no key labelled “%1” in use.").arg(label),
                 Text::tr("“aik key list” shows the labels.")};
}

const Grant* Settings::grantWithId(std::string_view id) const
{
    for (const Grant& each : grants) {
        if (each.id == id)
            return &each;
    }
    return nullptr;
}

std::string endpointUrl(std::uint16_t port)
{
    return "http://127.0.0.1:" + std::to_string(port) + "/mcp";
}

} // namespace aik
