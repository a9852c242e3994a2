#include "doctor/ServiceExam.h"

#include "base/Threads.h"
#include "gateway/Policy.h"
#include "gateway/ServiceFactory.h"
#include "services/relay/LastKnown.h"
#include "store/Workspace.h"

#include <algorithm>

namespace aik {
namespace {

constexpr std::chrono::seconds examRequestLimit{10};
constexpr std::chrono::seconds examLimit{13};
constexpr std::chrono::minutes recentTraffic{15};

Remedy remedyForKey(const Error& error)
{
    if (error.code == "keychain_locked" || error.code == "keychain_denied")
        return Remedy::UnlockKeychain;
    return error.code == "keychain_unresponsive" ? Remedy::None : Remedy::OpenService;
}

} // namespace

ServiceExam::ServiceExam(Workspace& workspace, SettingsPtr settings, const ServiceConfig& config,
                         std::string keyLabel)
    : QObject(&workspace)
    , m_workspace(workspace)
    , m_settings(std::move(settings))
    , m_config(config)
    , m_keyLabel(std::move(keyLabel))
    , m_ledger(workspace.settings(), config, m_keyLabel)
{
    if (const auto key = config.key(m_keyLabel))
        m_stored = *key;
    m_http.setTrace([this](const StageTimings& request) { m_outcome.requests.push_back(request); });
    if (const auto health = workspace.audit().health()) {
        for (const ServiceHealth& each : *health) {
            if (each.service == config.name() && each.serviceKey == m_keyLabel)
                m_traffic = each;
        }
    }
}

void ServiceExam::start(std::function<void(std::vector<Check>)> done)
{
    m_done = std::move(done);
    m_clock.start();
    QTimer::singleShot(examLimit, Qt::PreciseTimer, this, &ServiceExam::giveUp);
    if (m_stored == nullptr) {
        m_checks.push_back(Check::notNeeded(Stage::Keychain, Text::tr("The service has no key to keep.")));
        return probe();
    }
    if (m_stored->location.kind != KeyLocation::Kind::Keychain)
        return fetchKey();
    m_workspace.keychain().check(this, [this](const Result<>& state) {
        // Some keychains can be read although they do not answer this question, so only reading proves one
        // missing.
        state || state.error().code == "keychain_missing" ? fetchKey() : takeKey(state.error());
    });
}

void ServiceExam::fetchKey()
{
    const KeyLocation& location = m_stored->location;
    const auto take = onThreadOf<Secret>(this, [this](const Result<Secret>& secret) { takeKey(secret); });
    // Past the ring's memory, which would hide an entry that has been deleted since.
    if (location.kind == KeyLocation::Kind::Keychain)
        m_workspace.keychain().read(location.name, this, take);
    else
        m_workspace.serviceKeys().fetch(location, take);
}

void ServiceExam::takeKey(const Result<Secret>& secret)
{
    if (!secret) {
        m_checks.push_back(Check::failed(Stage::Keychain, secret.error(), remedyForKey(secret.error())));
        return finish();
    }
    const ServiceKey& key = *m_stored;
    m_key = PinnedKey{*secret, key.origin};
    m_outcome.hasKey = true;
    m_checks.push_back(Check::ok(Stage::Keychain,
                                 key.location.kind == KeyLocation::Kind::Keychain
                                     ? Text::tr("The service key was read from the keychain.")
                                     : Text::tr("The service key was read from %1.").arg(key.location.name),
                                 lap()));
    probe();
}

void ServiceExam::probe()
{
    m_waitingAt = isRemote() ? Stage::Http : Stage::Tools;
    if (isRemote() && !m_ledger.mayProbe(m_traffic ? &*m_traffic : nullptr))
        return connectOnly();
    ServiceDefinition definition = m_config.definition;
    definition.timeout = std::min(definition.timeout, examRequestLimit);
    m_service =
        makeService(definition, {m_workspace, onlyKey(m_key),
                                 [this](ServiceHealth health) { m_observed = std::move(health); }, m_http});
    m_service->probe(m_keyLabel, [this](const Result<Text>& result) { takeProbe(result); });
}

void ServiceExam::takeProbe(const Result<Text>& result)
{
    if (!m_done)
        return;
    m_outcome.result = result;
    if (isRemote()) {
        m_outcome.duration = lap();
        m_outcome.wasKeySent = !m_observed.serviceKey.empty();
        std::ranges::move(m_outcome.checks(m_config.definition.source), std::back_inserter(m_checks));
    } else {
        for (int stage = int(Stage::Dns); stage < int(Stage::Tools); ++stage)
            m_checks.push_back(Check::notNeeded(Stage(stage), Text::tr("The service is on this computer.")));
        if (!result)
            m_checks.push_back(Check::failed(Stage::Tools, result.error(), Remedy::OpenService));
    }
    result ? listTools() : finish();
}

void ServiceExam::connectOnly()
{
    m_upstream = std::make_unique<Upstream>(m_http, UpstreamOptions::of(m_config.definition));
    const HttpRequest request{.target = "/", .isConnectOnly = true, .timeout = examRequestLimit};
    m_upstream->send(request, [this](const Result<HttpResponse>& connected) {
        if (!connected)
            return takeProbe(connected.error());
        const Error spared{"probe_spared", m_ledger.reasonForSparing(), Text::tr("Check again in a minute.")};
        for (const Check& check : m_outcome.checks(m_config.definition.source)) {
            const bool isKnown = check.stage < Stage::Http || check.finding.code == "not_needed";
            m_checks.push_back(isKnown ? check : Check{check.stage, CheckStatus::Skipped, spared});
        }
        m_checks.push_back({Stage::Tools, CheckStatus::Skipped, spared});
        if (const auto failure = m_ledger.lastFailure())
            m_checks.push_back(*failure);
        noteTraffic();
        finish();
    });
}

void ServiceExam::listTools()
{
    m_waitingAt = Stage::Tools;
    const auto take = [this](const CatalogPtr& catalog) {
        takeCatalog(catalog);
        noteTraffic();
        finish();
    };
    // The probe of a remote MCP server has just listed its tools, and asking again would cost quota.
    if (const auto* source = std::get_if<McpSource>(&m_config.definition.source)) {
        if (const auto known = LastKnown(m_workspace.settings(), m_config.definition, m_keyLabel).read(false))
            return take(
                std::make_shared<RelayCatalog>(buildCatalog(*known, {m_config.name(), Preset::of(*source)})));
    }
    m_service->catalog({.serviceKey = m_keyLabel, .via = m_workspace.via()}, take);
}

void ServiceExam::takeCatalog(const CatalogPtr& catalog)
{
    const std::vector<Tool>& tools = catalog->tools();
    if (catalog->problem)
        return m_checks.push_back(Check::failed(Stage::Tools, *catalog->problem, Remedy::OpenService));
    if (tools.empty())
        return m_checks.push_back(Check::warning(Stage::Tools,
                                                 {"no_tools", Text::tr("The service offers no tools."),
                                                  Text::tr("Check its address, and what its key may do.")},
                                                 Remedy::OpenService));
    m_checks.push_back(Check::ok(Stage::Tools, Text::tr("Tools listed: %1.").arg(tools.size()), lap()));

    const ToolNameSet noneHeld;
    for (const Grant& grant : m_settings->grants) {
        const Policy policy(m_config.rules, grant.permissions, noneHeld);
        if (grant.holder != Grant::Holder::AccessKey || grant.service != m_config.name()
            || grant.serviceKey != m_keyLabel || !checkActive(grant)
            || std::ranges::any_of(tools, [&](const Tool& tool) { return bool(policy.judgeUnseen(tool)); }))
            continue;
        m_checks.push_back(Check::warning(
            Stage::Tools,
            {"no_tools_allowed",
             Text::tr("The access key “%1” may use none of the service's tools.").arg(grant.label),
             Text::tr("Give it more access, or switch tools on.")},
            Remedy::OpenKeys));
    }
}

/// The running connector may fare worse than this check: it has its own variables, proxy and requests.
void ServiceExam::noteTraffic()
{
    if (!m_traffic || !m_traffic->lastError || m_traffic->lastError <= m_traffic->lastSuccess)
        return;

    const Timestamp failed = *m_traffic->lastError;
    if (now() - failed > recentTraffic || (m_stored != nullptr && m_stored->created > failed))
        return;
    const bool isSpent = m_upstream && m_traffic->errorCode == "rate_limited";
    const Text summary = Text::tr("The last real call failed: %1").arg(m_traffic->errorText);
    if (isSpent)
        m_checks.push_back(Check::failed(
            Stage::Http, {"rate_limited", summary, Text::tr("Wait a minute, then try again.")}));
    else
        m_checks.push_back(
            Check::warning(Stage::Http, {"last_call_failed", summary,
                                         Text::tr("Try it again. If it still fails, restart the connector."),
                                         m_traffic->errorCode}));
}

void ServiceExam::giveUp()
{
    if (m_waitingAt == Stage::Keychain)
        return takeKey(
            Error{"keychain_unresponsive", Text::tr("The keychain does not answer."),
                  Text::tr("Look for a password prompt behind other windows, or log out and in again.")});
    Error late{"timeout", Text::tr("The service took longer than %1 s to answer.").arg(examLimit.count()),
               Text::tr("Try again later. If it lasts, tell the service's owner.")};
    if (m_waitingAt == Stage::Http)
        return takeProbe(std::move(late));
    m_checks.push_back(Check::failed(Stage::Tools, std::move(late)));
    finish();
}

void ServiceExam::finish()
{
    if (!m_done)
        return;
    for (int stage = int(Stage::Keychain); stage <= int(Stage::Tools); ++stage) {
        if (std::ranges::find(m_checks, Stage(stage), &Check::stage) == m_checks.end())
            m_checks.push_back(Check::notReached(Stage(stage)));
    }
    const auto failure = std::ranges::find(m_checks, CheckStatus::Failed, &Check::status);
    m_ledger.note(m_outcome.meteredRequests(), m_observed.quotaLimit,
                  failure == m_checks.end() ? nullptr : &*failure);
    for (Check& check : m_checks) {
        check.service = m_config.name();
        if (check.stage == Stage::Http && check.status == CheckStatus::Ok && m_observed.quotaRemaining)
            check.finding.summary = Text::tr("The service answers. Requests left in its quota: %1.")
                                        .arg(*m_observed.quotaRemaining);
        if (m_keyLabel != defaultKeyLabel)
            check.finding.summary =
                Text::tr("With the service key “%1”: %2").arg(m_keyLabel).arg(check.finding.summary);
    }
    deleteLater();
    std::exchange(m_done, nullptr)(m_checks);
}

std::chrono::microseconds ServiceExam::lap()
{
    const auto elapsed = elapsedOn(m_clock);
    m_clock.restart();
    return elapsed;
}

} // namespace aik
