#include "ui/backend/ServerControl.h"

namespace aik::ui {

using namespace std::chrono_literals;

ServerControl::ServerControl(const Workspace& main)
    : m_profile(main.profile())
    , m_worker(main, "gateway")
{
    m_elsewhereWatch.setSingleShot(true);
    m_elsewhereWatch.setInterval(1s);
    connect(&m_elsewhereWatch, &QTimer::timeout, this, &ServerControl::lookElsewhere);
    start();
}

ServerControl::~ServerControl()
{
    m_worker.post([this] { m_connector.reset(); });
}

Connector& ServerControl::connector(Workspace& workspace)
{
    if (m_connector)
        return *m_connector;
    m_connector = std::make_unique<Connector>(workspace);
    Approvals& approvals = m_connector->gateway().approvals();
    approvals.setWindowListens(true);
    connect(&approvals, &Approvals::asked, this, &ServerControl::approvalAsked);
    connect(&approvals, &Approvals::settled, this, &ServerControl::approvalSettled);
    connect(m_connector.get(), &Connector::stopRequested, this, &ServerControl::stopRequested);
    connect(m_connector.get(), &Connector::statusChanged, m_connector.get(), [this] {
        const ServerState state{ServerState::Phase::Serving, m_connector->status(),
                                m_connector->moveProblem()};
        QMetaObject::invokeMethod(this, [this, state] { setState(state); });
    });
    return *m_connector;
}

void ServerControl::start()
{
    const auto listen = [this](Workspace& workspace, const Callback<InstanceStatus>& done) {
        done(attempt([&] {
            connector(workspace).start().orThrow();
            return m_connector->status();
        }));
    };
    m_worker.run<InstanceStatus>(this, listen, [this](Result<InstanceStatus> started) {
        if (started)
            setState({ServerState::Phase::Serving, *started});
        else if (started.error().code == "already_running")
            lookElsewhere();
        else
            setState({.phase = ServerState::Phase::Failed, .problem = started.error()});
    });
}

void ServerControl::takeOver()
{
    setState({});
    const auto stopOther = [profile = m_profile] {
        return attempt([&] {
            Instance::ask(profile, Instance::Command::Stop).orThrow();
            Instance::waitUntilFree(profile, 10s);
        });
    };
    runInPool<void>(this, stopOther, [this](Result<> stopped) {
        stopped ? start() : setState({.phase = ServerState::Phase::Failed, .problem = stopped.error()});
    });
}

void ServerControl::stop(const std::function<void()>& stopped)
{
    m_worker.run<void>(
        this,
        [this](Workspace& workspace, const Callback<>& done) {
            connector(workspace).stop([done] { done({}); });
        },
        [stopped](Result<>) { stopped(); });
}

void ServerControl::offer(const ServiceConfig& service, const QObject* context, Callback<Offer> done)
{
    withGateway<Offer>(
        context,
        [name = service.name()](Gateway& gateway, const Callback<Offer>& finished) {
            gateway.offer(name, {}, finished);
        },
        std::move(done));
}

void ServerControl::probe(const std::string& service, const std::string& serviceKey, const QObject* context,
                          Callback<Text> done)
{
    withGateway<Text>(
        context,
        [service, serviceKey](Gateway& gateway, const Callback<Text>& finished) {
            gateway.probe(service, serviceKey, finished);
        },
        std::move(done));
}

void ServerControl::answer(quint64 approval, Decision decision)
{
    m_worker.post(
        [this, approval, decision] { m_connector->gateway().approvals().answer(approval, decision); });
}

void ServerControl::lookElsewhere()
{
    using Found = std::optional<InstanceStatus>;
    runInPool<Found>(
        this, [profile = m_profile] { return Instance::ask(profile); },
        [this](Result<Found> other) {
            if (!other)
                setState({.phase = ServerState::Phase::Failed, .problem = other.error()});
            else if (*other && (*other)->processId == QCoreApplication::applicationPid()
                     && (*other)->isDesktop)
                return; // We have begun to serve meanwhile.
            else if (*other)
                setState({ServerState::Phase::Elsewhere, **other});
            else if (m_state.phase != ServerState::Phase::Serving)
                setState({ServerState::Phase::Idle});
        });
}

void ServerControl::setState(const ServerState& state)
{
    m_state = state;
    if (state.phase == ServerState::Phase::Elsewhere || state.phase == ServerState::Phase::Idle)
        m_elsewhereWatch.start();
    else
        m_elsewhereWatch.stop();
    emit stateChanged();
}

} // namespace aik::ui
