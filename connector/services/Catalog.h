#pragma once

#include "base/RawObject.h"
#include "services/ArgumentSchema.h"
#include "store/ServiceConfig.h"

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace aik {

/// What a call would do, as far as permission depends on it.
struct Intent {
    Effect effect = Effect::Write;
    /// The operation behind it, as `POST /people/{id}`, where there is one. Verdicts can name it.
    std::string route;
    std::vector<std::string> scopes; ///< All are needed.
    int cost = 1;
};

struct Tool {
    std::string name;
    std::string definition; ///< The JSON object that `tools/list` gives.
    Intent intent;
    /// Like `api_call`: Service::intentOf() judges each call, and every key sees the tool.
    bool intentDependsOnArguments = false;
    std::string auditAction = "ai.tools.call";
    std::shared_ptr<const ArgumentSchema> schema; ///< Null leaves checking to the service.
    /// A tool that gives the same data, and takes this one along when it is switched off. Usually empty.
    std::string offWith;

    bool isOffIn(const std::set<std::string, std::less<>>& toolsOff) const
    {
        return toolsOff.contains(name) || (!offWith.empty() && toolsOff.contains(offWith));
    }
};

/// An operation or upstream tool that is not offered, and why.
struct SetAside {
    std::string name;
    Text reason;
};

/// What a service offers. It does not change once shared, so any thread may read it.
class Catalog {
public:
    /// In the order added.
    const std::vector<Tool>& tools() const { return m_tools; }
    const Tool* find(const std::string& name) const;
    /// Its name must be new.
    void add(Tool tool);
    /// A sentence on the tools that go off with that one; empty where there are none.
    Text describeOffWith(const std::string& name) const;

    std::vector<SetAside> setAside;
    Json capabilities = Json{{"tools", Json::object()}};
    std::string instructions;
    RawObject listExtras; ///< What else a relayed server put in its `tools/list` result.
    /// Why the list may be empty or out of date: the service cannot be reached just now.
    std::optional<Error> problem;

private:
    std::vector<Tool> m_tools;
    std::unordered_map<std::string, std::size_t> m_indexByName;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace aik
