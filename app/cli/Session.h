#pragma once

#include "gateway/Gateway.h"

#include <QEventLoop>

namespace aik::cli {

/// What a command works on. Each part is opened when it is first asked for; all throw Failure.
class Session {
public:
    const Profile& profile();
    Workspace& workspace();
    SettingsPtr settings();
    Gateway& gateway();

    /// The tools of a service, as that service key sees them; by default its first.
    Offer offer(const std::string& service, const std::string& serviceKey = {});

    /// Throws WrongCall where a name is not one of the service's tools, if those can be known just now.
    void checkToolNames(const std::string& service, const std::vector<std::string>& names);

private:
    std::optional<Profile> m_profile;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Gateway> m_gateway;
};

/// Runs the event loop, which does not run otherwise, until the operation that `start` begins has called
/// back.
template <typename T>
Result<T> await(const std::function<void(Callback<T>)>& start)
{
    std::optional<Result<T>> outcome;
    QEventLoop loop;
    start([&](Result<T> result) {
        outcome.emplace(std::move(result));
        loop.quit();
    });
    while (!outcome)
        loop.exec();
    return std::move(*outcome);
}

} // namespace aik::cli
