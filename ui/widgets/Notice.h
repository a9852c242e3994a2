#pragma once

#include "base/Result.h"
#include "ui/widgets/ActionButton.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"

#include <QPushButton>

namespace aik::ui {

/// An inline message: one sentence, one fix and, for an error, detail to copy. Hidden until it has one.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(const QString& objectName = "notice", QWidget* parent = nullptr);

    /// Both drop the action of the message before.
    void present(Tone tone, const QString& summary, const QString& fix = {});
    void present(const Error& error, Tone tone = Tone::Error);
    /// The fix as a button.
    void offer(const QString& text, std::function<void()> action);

    /// Shows the error, or hides where there is none. Gives whether all went well.
    template <typename T>
    bool accepts(const Result<T>& result)
    {
        result ? hide() : present(result.error());
        return bool(result);
    }

    /// Of the error on show.
    const std::string& code() const { return m_code; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    std::string m_code;
    QString m_report;
    IconView* m_icon;
    Label* m_summary;
    Label* m_fix;
    Label* m_detail;
    ActionButton* m_button;
    QPushButton* m_copy;
};

} // namespace aik::ui
