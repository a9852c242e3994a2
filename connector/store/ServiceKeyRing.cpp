#include "store/ServiceKeyRing.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace aik {
namespace {

Result<Secret> readVariable(const std::string& name)
{
    const QString value = qEnvironmentVariable(name.c_str());
    if (value.isEmpty())
        return Error{
            "key_variable_unset",
            Text::tr("The variable %1, which should hold the service key, is not set for the connector.")
                .arg(name),
            Text::tr("A connector that an AI app or the login has started may lack your shell's variables. "
                     "Stop it and start it where the variable is set, or put the key in the keychain or a "
                     "file with “aik service rotate”.")};
    return Secret::fromPasted(value.toStdString());
}

} // namespace

ServiceKeyRing::ServiceKeyRing(Keychain& keychain)
    : m_keychain(keychain)
{
}

void ServiceKeyRing::fetch(const KeyLocation& location, Callback<Secret> done)
{
    if (location.kind == KeyLocation::Kind::File)
        return done(readFile(location));
    if (const Held* key = held(location))
        return done(key->secret);
    if (location.kind == KeyLocation::Kind::Variable)
        return done(hold(location, readVariable(location.name)));
    readKeychain(location, std::move(done));
}

void ServiceKeyRing::readKeychain(const KeyLocation& location, Callback<Secret> done)
{
    auto& waiting = m_waitingForEntry[location.name];
    waiting.push_back(std::move(done));
    if (waiting.size() > 1)
        return;
    m_keychain.read(location.name, this, [this, location](Result<Secret> read) {
        const Result<Secret> secret = hold(location, std::move(read));
        const auto waiters = m_waitingForEntry.extract(location.name);
        for (const auto& waiter : waiters.mapped())
            waiter(secret);
    });
}

Result<Secret> ServiceKeyRing::readFile(const KeyLocation& location)
{
    const QFileInfo info(toQString(location.name));
    // File times are coarse, so a file that changed just now may change again under the same time.
    const QDateTime changed = info.metadataChangeTime();
    const bool isSettled = changed.isValid() && changed.msecsTo(QDateTime::currentDateTimeUtc()) > 2000;
    if (const Held* key = held(location); key != nullptr && isSettled && key->fileChanged == changed)
        return key->secret;
    QFile file(info.filePath());
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return Error{"key_file_unreadable",
                     Text::tr("The file %1, which should hold the service key, cannot be read.")
                         .arg(QDir::toNativeSeparators(info.filePath())),
                     Text::tr("Put the key in that file, or give the service another key.")};
    return hold(location, Secret::fromPasted(file.read(limits::secret + 1).toStdString()),
                isSettled ? changed : QDateTime());
}

ServiceKeyRing::Held* ServiceKeyRing::held(const KeyLocation& location)
{
    const auto found =
        std::find_if(m_held.begin(), m_held.end(), [&](const Held& key) { return key.location == location; });
    return found == m_held.end() ? nullptr : &*found;
}

Result<Secret> ServiceKeyRing::hold(const KeyLocation& location, Result<Secret> secret,
                                    const QDateTime& fileChanged)
{
    if (secret) {
        std::erase_if(m_held, [&](const Held& key) { return key.location == location; });
        m_held.push_back({location, *secret, fileChanged});
        listKnown();
    }
    return secret;
}

void ServiceKeyRing::keepOnly(const Settings& settings)
{
    std::set<std::string_view> inUse;
    m_fingerprinted.clear();
    for (const ServiceConfig& service : settings.services) {
        for (const ServiceKey& key : service.keys) {
            inUse.insert(key.location.name);
            if (key.fingerprint.starts_with(Secret::gap) && key.fingerprint != Secret::gap)
                m_fingerprinted.push_back(key);
        }
    }
    std::erase_if(m_held, [&](const Held& key) { return !inUse.contains(key.location.name); });
    listKnown();
}

void ServiceKeyRing::listKnown()
{
    m_known.clear();
    for (const Held& key : m_held)
        m_known.push_back(key.secret);
    for (const ServiceKey& key : m_fingerprinted) {
        if (held(key.location) == nullptr)
            m_known.emplace_back(key.fingerprint);
    }
}

} // namespace aik
