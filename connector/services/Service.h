#pragma once

#include "services/Catalog.h"
#include "services/Exchange.h"
#include "store/KeySource.h"

#include <QObject>

namespace aik {

class HttpClient;
class SessionHost;
class Workspace;
struct TaskLedger;

/// A service's large files by name, as SettingsEdit::putDocument() keeps them.
using Documents = std::map<std::string, std::string>;

/// What a service gets from whoever runs it. The objects that it refers to outlive the service.
struct ServiceContext {
    Workspace& workspace;
    KeySource keys;
    /// Notes what an exchange with the upstream showed of its health. The service's name is filled in.
    std::function<void(ServiceHealth)> observe;
    HttpClient& http;  ///< The thread's one client, for the service's Upstream.
    Documents unsaved; ///< Those of a service that is tried before it is saved.
    /// What a relay must not forget when it is built anew. Null for a service that runs only once.
    std::shared_ptr<TaskLedger> tasks;

    Result<std::optional<std::string>> document(const std::string& service, const std::string& name) const;
};

/// How the gateway treats a request other than a tool call.
struct RequestTerms {
    /// Tools that give the same data. The request is refused where the caller may not use one of them.
    std::vector<std::string> toolsBehind;
    std::string auditAction; ///< Empty for the gateway's own name, such as `ai.resources.read`.
};

/// A folder, docs site, REST API or remote MCP server. It lives on the gateway's thread and never blocks
/// it. Who may do what, argument checks and the audit are the gateway's job and are done before it is called.
class Service : public QObject {
    Q_OBJECT

public:
    /// Always answers: trouble is told in Catalog::problem, so that an AI app can still connect. Asked for
    /// each request, so it must answer from memory where it can.
    virtual void catalog(const Caller& caller, std::function<void(CatalogPtr)> done) = 0;

    /// What this call would do. An error refuses it, as for a blocked path.
    virtual Result<Intent> intentOf(const Tool& tool, const Json& arguments) const;

    /// Repairs arguments before they are checked, judged, approved and audited.
    virtual void normalise(const Tool& tool, Json& arguments) const;

    virtual void callTool(const Tool& tool, const ExchangePtr& exchange) = 0;

    /// Finds out whether the service answers and accepts that key, and tells what it found in a sentence.
    /// It never writes, and makes as few requests as it can, since providers meter them.
    virtual void probe(const std::string& serviceKey, Callback<Text> done) = 0;

    virtual RequestTerms termsOf(const Message& request) const;

    /// Any other request for a capability that the catalog names: resources, prompts, completions.
    virtual void serve(const ExchangePtr& exchange);

    /// Null unless the service is itself an MCP server.
    virtual SessionHost* sessionHost() { return nullptr; }
};

} // namespace aik
