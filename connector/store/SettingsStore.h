#pragma once

#include "store/Database.h"
#include "store/Settings.h"

#include <functional>

namespace aik {

/// The writes that make up one change to the settings. They throw Failure, which undoes them all.
class SettingsEdit {
public:
    SettingsEdit(Database& database, SettingsPtr before);

    /// The settings that this change starts from. No other program can change them meanwhile.
    const Settings& before() const { return *m_before; }

    void put(const Preferences& preferences);
    void put(const ServiceConfig& service);
    void put(const Grant& grant);
    /// With its documents.
    void removeService(std::string_view name);
    void putDocument(std::string_view service, std::string_view name, std::string_view content);

private:
    Database& m_database;
    SettingsPtr m_before;
};

/// settings.db, the truth that all programs of a profile share. One object for each thread.
class SettingsStore {
public:
    /// Throws Failure. A new store starts with the service `manual`.
    explicit SettingsStore(const QString& path);

    /// Cheap enough for each request: it gives the same object until any program has changed something.
    Result<SettingsPtr> current();

    /// All or nothing. `steps` may throw Failure.
    Result<> change(const std::function<void(SettingsEdit&)>& steps);

    /// Something large that belongs to a service, such as its OpenAPI document.
    Result<std::optional<std::string>> document(std::string_view service, std::string_view name);

private:
    SettingsPtr load();

    Database m_database;
    SettingsPtr m_cached;
    std::int64_t m_cachedVersion = 0;
};

} // namespace aik
