#pragma once

#include "admin/ServiceAdmin.h"

namespace aik {

/// Setting up a service for someone who gives nothing but where it is.

/// A name that no service has yet: `wish`, or else the folder's name or the host's, made fit.
std::string freeServiceName(const Settings& settings, const Source& source, std::string_view wish = {});

/// Gateway::tryOut() for a request that is not saved yet. Call it on the gateway's thread.
void tryService(Gateway& gateway, const ServiceRequest& request, const Callback<Text>& done);

} // namespace aik
