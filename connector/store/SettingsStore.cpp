#include "store/SettingsStore.h"

#include "store/SettingsFormat.h"

namespace aik {
namespace {

constexpr std::array settingsMigrations{R"(
    CREATE TABLE profile (id TEXT NOT NULL, preferences TEXT NOT NULL) STRICT;
    CREATE TABLE services (name TEXT PRIMARY KEY COLLATE NOCASE, config TEXT NOT NULL) STRICT;
    CREATE TABLE grants (id TEXT NOT NULL UNIQUE, config TEXT NOT NULL) STRICT;
    CREATE TABLE documents (
        service TEXT NOT NULL COLLATE NOCASE, name TEXT NOT NULL, content TEXT NOT NULL,
        PRIMARY KEY (service, name)) STRICT;
    INSERT INTO profile VALUES (lower(hex(randomblob(8))), '{}');
    INSERT INTO services VALUES ('manual', '{"name":"manual","source":{"kind":"manual"}}');
)"};

constexpr std::int32_t settingsApplicationId = 0x41494B53; // "AIKS"

} // namespace

SettingsEdit::SettingsEdit(Database& database, SettingsPtr before)
    : m_database(database)
    , m_before(std::move(before))
{
}

void SettingsEdit::put(const Preferences& preferences)
{
    m_database.run("UPDATE profile SET preferences = ?", dumpJson(stored::toJson(preferences)));
}

void SettingsEdit::put(const ServiceConfig& service)
{
    m_database.run("REPLACE INTO services VALUES (?, ?)", service.name(), dumpJson(stored::toJson(service)));
}

void SettingsEdit::put(const Grant& grant)
{
    m_database.run("INSERT INTO grants VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET config = excluded.config",
                   grant.id, dumpJson(stored::toJson(grant)));
}

void SettingsEdit::removeService(std::string_view name)
{
    m_database.run("DELETE FROM services WHERE name = ?", name);
    m_database.run("DELETE FROM documents WHERE service = ?", name);
}

void SettingsEdit::putDocument(std::string_view service, std::string_view name, std::string_view content)
{
    m_database.run("REPLACE INTO documents VALUES (?, ?, ?)", service, name, content);
}

SettingsStore::SettingsStore(const QString& path)
    : m_database(path, {settingsApplicationId, settingsMigrations, true})
{
}

Result<SettingsPtr> SettingsStore::current()
{
    return attempt([this] {
        if (!m_database.mayHaveChanged() && m_cached)
            return m_cached;
        // Taken out first, so that a failure below leaves nothing stale behind.
        SettingsPtr settings = std::exchange(m_cached, nullptr);
        const std::int64_t version = m_database.number("PRAGMA data_version");
        if (!settings || version != m_cachedVersion) {
            const Transaction snapshot(m_database, Transaction::Purpose::Read);
            settings = load();
            m_cachedVersion = version;
        }
        return m_cached = settings;
    });
}

Result<> SettingsStore::change(const std::function<void(SettingsEdit&)>& steps)
{
    return attempt([&] {
        Transaction transaction(m_database);
        SettingsEdit edit(m_database, load());
        steps(edit);
        transaction.commit();
        // data_version counts the changes of other connections only.
        m_cached.reset();
    });
}

Result<std::optional<std::string>> SettingsStore::document(std::string_view service, std::string_view name)
{
    return attempt([&] {
        Statement row =
            m_database.query("SELECT content FROM documents WHERE service = ? AND name = ?", service, name);
        return row.next() ? std::optional(row.text(0)) : std::nullopt;
    });
}

SettingsPtr SettingsStore::load()
{
    auto settings = std::make_shared<Settings>();
    try {
        Statement profile = m_database.query("SELECT id, preferences FROM profile");
        if (!profile.next())
            throw Failure(m_database.damage("the profile's row is missing"));
        settings->profileId = profile.text(0);
        settings->preferences = stored::readPreferences(Json::parse(profile.view(1)));
        for (Statement row = m_database.query("SELECT config FROM services ORDER BY name"); row.next();)
            settings->services.push_back(stored::readService(Json::parse(row.view(0))));
        for (Statement row = m_database.query("SELECT config FROM grants ORDER BY rowid"); row.next();)
            settings->grants.push_back(stored::readGrant(Json::parse(row.view(0))));
    } catch (const Json::exception& error) {
        throw Failure(m_database.damage(error.what()));
    }
    return settings;
}

} // namespace aik
