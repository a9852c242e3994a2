#pragma once

#include "ui/widgets/Page.h"

namespace aik::ui {

/// A page with Cancel and one button that submits it. While that is at work the form cannot be changed,
/// and after a failure it still holds what was entered.
class FormPage : public Page {
    Q_OBJECT

public:
    FormPage(const QString& objectName, const QString& title, const QString& purpose,
             const QString& submitText);

protected:
    virtual void submit() = 0;

    /// Locks the form until the callback runs. That shows the error, or passes the value to `next`.
    template <typename T, typename Next>
    Callback<T> working(const QString& busyText, Next next)
    {
        setBusy(busyText);
        return [this, next](Result<T> result) {
            setBusy({});
            if (!notice()->accepts(result))
                return;
            if constexpr (std::is_void_v<T>)
                next();
            else
                next(std::move(*result));
        };
    }

    /// For when there is nothing left to submit.
    void finish();
    QPushButton* cancelButton() const { return m_cancel; }
    void setSubmitText(const QString& text);

private:
    void setBusy(const QString& busyText);

    QString m_submitText;
    QPushButton* m_cancel;
    QPushButton* m_submit;
    bool m_isFinished = false;
};

} // namespace aik::ui
