#pragma once

#include "admin/KeyAdmin.h"
#include "clients/AppStatus.h"
#include "clients/Examples.h"

namespace aik {

/// What happens to someone else's entry of the same name. `Redirect` keeps its settings, such as a timeout.
enum class Takeover { Refuse, Replace, Redirect };

struct ConnectRequest {
    const AiApp* app = nullptr;
    std::string service;
    /// Without them, an app that is connected keeps what it has; a new one reads only, in its usual way.
    std::optional<Access> access;
    std::optional<Transport> transport;
    Takeover takeover = Takeover::Refuse;
    std::string entryName; ///< Empty for the service's name.

    /// The request that puts a broken link right, and gives it the access that it had.
    static ConnectRequest repairing(const AiApp& app, const AppLink& link);
};

enum class EntryChange { None, Added, Updated, Replaced };
template <>
inline constexpr auto enumNames<EntryChange> = names("none", "added", "updated", "replaced");

/// What connecting would do to the file.
struct ConnectPreview {
    EntryChange change = EntryChange::None;
    QString file;
    /// The entry's lines, marked with - and + where they change. Every key in them is masked.
    std::string difference;
};

struct Connection {
    EntryChange change = EntryChange::None;
    IssuedKey key;
    QString file;
    QString backup;
    std::vector<Example> examples;
};

/// One entry that we rewrote, or could not.
struct EntryUpdate {
    const AiApp* app = nullptr;
    std::string entryName;
    std::optional<Error> problem;
};

struct Rotation {
    IssuedKey key;
    std::vector<EntryUpdate> updates;
};

/// Connects AI apps to services. A cheap value: make one for each job, on the thread of its workspace, which
/// must outlive what it starts. It reads files and may ask the running connector, so keep it off the window's
/// and the gateway's threads.
class AppConnections {
public:
    /// For this computer, and the port that the connector listens on or else will.
    explicit AppConnections(Workspace& workspace);
    AppConnections(Workspace& workspace, Machine machine, Destination destination);

    Workspace& workspace() const { return *m_workspace; }
    const Machine& machine() const { return m_machine; }
    const Destination& destination() const { return m_destination; }

    /// Files that have not changed since `earlier` are not parsed again.
    Result<AppStatus> statusOf(const AiApp& app, const std::vector<AppStatus>& earlier = {}) const;
    Result<std::vector<AppStatus>> statuses(const std::vector<AppStatus>& earlier = {}) const;

    /// Fails as connect() would, except that it shows a replacement where that would fail with `entry_taken`.
    Result<ConnectPreview> preview(const ConnectRequest& request) const;
    /// Issues the app its own key, unless it has one, and writes the entry. A key issued for an entry that
    /// could not be written is revoked again.
    void connect(const ConnectRequest& request, const Callback<Connection>& done) const;
    /// The same without touching a file, for pasting by hand.
    void issueOnly(const ConnectRequest& request, const Callback<Connection>& done) const;

    /// Removes our entries for the service and revokes their keys. Gives whether there was anything to do.
    void disconnect(const AiApp& app, const std::string& service, const Callback<bool>& done) const;

    /// Points every entry that the port, the program or the profile has left behind at where they are now.
    Result<std::vector<EntryUpdate>> updateAll() const;

    /// rotateAccessKey(), and the new key goes into each config that holds the old one.
    void rotateKey(const std::string& label, const Callback<Rotation>& done) const;

private:
    EntryUpdate rewrite(const AiApp& app, const AppLink& link, const Secret& key) const;

    Workspace* m_workspace;
    Machine m_machine;
    Destination m_destination;
};

} // namespace aik
