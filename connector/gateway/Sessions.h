#pragma once

#include "gateway/ServiceRegistry.h"
#include "services/SessionHost.h"

#include <QTimer>

#include <list>

namespace aik {

/// An AI app, as far as a legacy request shows who it is.
struct SessionRef {
    std::string grantId;
    std::string sessionId; ///< Empty where it has none.
};

/// What passes between an AI app and a relayed server beside requests: sessions, the AI app's notifications
/// and responses, and streams that stay open. Other services have none of these.
class Sessions : public QObject {
    Q_OBJECT

public:
    explicit Sessions(ServiceRegistry& registry);

    /// Whether it names a session that its relayed service does not have, or not for this key.
    bool isUnknown(const SessionRef& app);
    /// Tells whether there was one.
    bool end(const SessionRef& app);
    void tell(const SessionRef& app, const Message& message);
    /// The GET stream. Gives the function that ends it.
    std::function<void()> listen(const SessionRef& app, Listener listener);

    /// Holds a stream to the settings as they change: it carries nothing while its service is paused, and
    /// `end` runs once its key is revoked or rotated or its service is gone. Gives the `send` to use; the
    /// watch lasts as long as that. The AI app hears when the operator changes which tools it may use.
    std::function<void(std::string_view)>
    guard(const std::string& grantId, std::function<void(std::string_view)> send, std::function<void()> end);
    /// Ends every guarded stream.
    void endStreams();

private:
    struct Relayed {
        std::shared_ptr<Service> service; ///< Null unless the key is good and its service is relayed.
        Caller caller;
        bool isPaused = false;
        std::string keyHash; ///< Changes when the key is rotated.
    };
    struct Stream {
        std::string grantId;
        Relayed opened;
        std::function<void()> end;
    };

    Relayed find(const SessionRef& app);
    /// Tells whether the stream may carry a message now.
    bool review(const Stream& stream);
    void reviewAll();

    ServiceRegistry& m_registry;
    SettingsPtr m_reviewed; ///< What the open streams were last held to.
    QTimer m_settingsPoll;  ///< Runs while a stream is open, since no request may come to notice a change.
    std::list<std::weak_ptr<Stream>> m_streams;
};

} // namespace aik
