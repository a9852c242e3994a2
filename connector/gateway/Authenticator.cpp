#include "gateway/Authenticator.h"

#include "base/Redaction.h"

namespace aik {
namespace {

Error unknownBearer()
{
    return {"key_unknown", Text::tr("The connector does not know this key."),
            Text::tr("Connect the AI app again in AIK Connector to give it a new key.")};
}

const Grant* newestGrantOf(const Settings& settings, const ServiceConfig& service, const ServiceKey& key)
{
    for (auto grant = settings.grants.rbegin(); grant != settings.grants.rend(); ++grant) {
        if (grant->holder == Grant::Holder::ServiceKey && grant->service == service.name()
            && grant->serviceKey == key.label)
            return &*grant;
    }
    return nullptr;
}

/// Gathers the comparisons of one bearer with the service keys, and answers after the last.
struct BearerComparison {
    SettingsPtr settings;
    Callback<const Grant*> done;
    std::vector<const Grant*> matches;
    std::optional<Error> obstacle;
    int outstanding = 1;

    void finishOne()
    {
        if (--outstanding > 0)
            return;
        if (matches.empty())
            return done(obstacle.value_or(unknownBearer()));
        const Grant* chosen = matches.front();
        for (const Grant* match : matches) {
            if (match->service != chosen->service)
                return done(
                    Error{"key_ambiguous", Text::tr("This key is stored for more than one service."),
                          Text::tr("Give the AI app an access key for the service that it should reach.")});
            if (match->revoked)
                chosen = match;
        }
        done(chosen);
    }
};

} // namespace

Authenticator::Authenticator(ServiceKeyRing& serviceKeys)
    : m_serviceKeys(serviceKeys)
{
}

void Authenticator::findGrant(const SettingsPtr& settings, std::string_view bearer,
                              const Callback<const Grant*>& done)
{
    if (bearer.empty())
        return done(Error{"key_missing", Text::tr("The request has no key."),
                          Text::tr("Send an access key as “Authorization: Bearer …” or as “x-ai-key: …”.")});
    if (settings != m_indexed) {
        m_grantByHash.clear();
        m_grantByKey.clear();
        m_indexed = settings;
        for (const Grant& grant : settings->grants)
            m_grantByHash.emplace(grant.hash, &grant);
    }
    std::string key(bearer);
    if (const auto seen = m_grantByKey.find(key); seen != m_grantByKey.end())
        return done(seen->second);
    if (const auto found = m_grantByHash.find(hashOfKey(key)); found != m_grantByHash.end())
        return done(m_grantByKey[key] = found->second);
    findServiceKey(settings, Secret(std::move(key)), done);
}

void Authenticator::findServiceKey(const SettingsPtr& settings, const Secret& bearer,
                                   const Callback<const Grant*>& done)
{
    const auto comparison = std::make_shared<BearerComparison>(BearerComparison{settings, done});
    const std::string fingerprint = bearer.fingerprint();
    for (const ServiceConfig& service : settings->services) {
        for (const ServiceKey& key : service.keys) {
            // Without this, any stranger's guess could raise the keychain's unlock prompt.
            const bool isInKeychain = key.location.kind == KeyLocation::Kind::Keychain;
            const Grant* grant = !isInKeychain || key.fingerprint == fingerprint
                                     ? newestGrantOf(*settings, service, key)
                                     : nullptr;
            if (grant == nullptr)
                continue;
            ++comparison->outstanding;
            m_serviceKeys.fetch(key.location, [=](const Result<Secret>& stored) {
                if (stored && stored->matches(bearer.reveal()))
                    comparison->matches.push_back(grant);
                else if (!stored && isInKeychain)
                    comparison->obstacle = stored.error();
                comparison->finishOne();
            });
        }
    }
    comparison->finishOne();
}

} // namespace aik
