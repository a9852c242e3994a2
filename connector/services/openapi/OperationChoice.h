#pragma once

#include "services/ApiPath.h"
#include "services/openapi/ApiDocument.h"

namespace aik {

/// Which of a document's endpoints a service's tags and blocked paths leave.
class OperationChoice {
public:
    /// `definition` must have an OpenApiSource.
    explicit OperationChoice(const ServiceDefinition& definition);

    bool isSelected(const Endpoint& endpoint) const;
    /// Empty where it is offered.
    Text whyNotOffered(const Endpoint& endpoint) const;

    /// The encoded path that comes before the endpoint's own, without a trailing slash.
    std::string_view basePathOf(const Endpoint& endpoint) const;
    /// A pattern may be written with or without the base path.
    Result<> checkNotBlocked(std::string_view path, std::string_view basePath) const;
    /// For a redirect, whose target starts with the base path.
    bool mayReach(std::string_view target) const;

private:
    std::vector<std::string> m_tags;
    std::string m_basePath;
    PathBlocker m_blocker;
};

/// Ignores letter case and stray spaces.
bool sharesTag(const std::vector<std::string>& some, const std::vector<std::string>& others);

} // namespace aik
