#pragma once

#include "base/Json.h"
#include "store/Settings.h"

/// The JSON that the settings store keeps for each record; docs/formats.md describes it. A member that is
/// absent takes its default, so adding one needs no migration. Reading throws Json::exception.
namespace aik::stored {

Json toJson(const Preferences& preferences);
Json toJson(const ServiceConfig& service);
Json toJson(const Grant& grant);

Preferences readPreferences(const Json& json);
ServiceConfig readService(const Json& json);
Grant readGrant(const Json& json);

} // namespace aik::stored
