#pragma once

#include "ui/backend/Backend.h"
#include "ui/playground/ArgumentForm.h"
#include "ui/playground/ResultCard.h"
#include "ui/widgets/Page.h"

namespace aik::ui {

/// Makes one call through the gateway, as the operator. A write is sent only after it has been confirmed.
class Playground : public Page {
    Q_OBJECT

public:
    Playground(Backend& backend, Errand errand);
    /// Cancels the call that is under way.
    ~Playground() override;

private:
    struct Finished {
        Reply reply;
        std::chrono::microseconds duration;
    };

    void takeTool(const Result<Offer>& offer);
    void run();
    void confirmWrite(const RawObject& arguments);
    void send(const RawObject& arguments, Access access);
    void showResult(const Finished& finished);
    void cancel();
    void setRunning(bool isRunning);

    Backend& m_backend;
    Errand m_errand;
    bool m_writes = false;
    /// What it points to belongs to the gateway's thread.
    std::shared_ptr<std::function<void()>> m_cancelCall;
    QComboBox* m_serviceKey;
    Badge* m_effect;
    ArgumentForm* m_form;
    ResultCard* m_result;
    QPushButton* m_cancel;
    QPushButton* m_run;
};

} // namespace aik::ui
