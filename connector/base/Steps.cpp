#include "base/Steps.h"

#include <QAbstractEventDispatcher>
#include <QBasicTimer>
#include <QPointer>

#include <vector>

namespace aik {
namespace {

class StepQueue : public QObject {
public:
    using QObject::QObject;

    void add(const QObject* context, std::function<void()> step)
    {
        m_waiting.push_back({context, std::move(step)});
        if (!m_timer.isActive())
            m_timer.start(0, Qt::PreciseTimer, this);
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        while (!m_waiting.empty()) {
            std::swap(m_waiting, m_running);
            for (Step& step : m_running) {
                if (step.context)
                    std::exchange(step.run, nullptr)();
            }
            m_running.clear();
        }
        m_timer.stop();
    }

private:
    struct Step {
        QPointer<const QObject> context;
        std::function<void()> run;
    };

    std::vector<Step> m_waiting;
    std::vector<Step> m_running;
    QBasicTimer m_timer;
};

} // namespace

void queueStep(const QObject* context, std::function<void()> step)
{
    thread_local QPointer<StepQueue> queue;
    if (!queue)
        queue = new StepQueue(QAbstractEventDispatcher::instance());
    queue->add(context, std::move(step));
}

} // namespace aik
