#pragma once

#include "services/Service.h"

#include <memory>

namespace aik {

/// Builds the service for a definition. It must be quick: a service does its loading when first asked.
std::unique_ptr<Service> makeService(const ServiceDefinition& definition, ServiceContext context);

} // namespace aik
