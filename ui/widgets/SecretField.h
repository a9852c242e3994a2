#pragma once

#include "base/Secret.h"

#include <QLineEdit>
#include <QPushButton>

namespace aik::ui {

/// A key, masked until revealed. Its parts are named `<objectName>Text`, `…Reveal` and `…Copy`.
class SecretField : public QWidget {
    Q_OBJECT

public:
    enum class Use { Enter, Show };

    SecretField(const QString& objectName, const QString& accessibleName, Use use, QWidget* parent = nullptr);

    /// What was entered, as Secret::fromPasted() reads it.
    Result<Secret> secret() const;
    void setSecret(const Secret& secret);
    bool isEmpty() const { return m_text->text().trimmed().isEmpty(); }
    QLineEdit* field() const { return m_text; }

protected:
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_text;
    QPushButton* m_reveal;
};

/// A toggle with an eye on it.
QPushButton* revealButton(const QString& objectName);

} // namespace aik::ui
