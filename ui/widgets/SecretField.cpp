#include "ui/widgets/SecretField.h"

#include "base/Strings.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QKeyEvent>

namespace aik::ui {

SecretField::SecretField(const QString& objectName, const QString& accessibleName, Use use, QWidget* parent)
    : QWidget(parent)
    , m_text(lineEdit(objectName + "Text", accessibleName))
    , m_reveal(revealButton(objectName + "Reveal"))
{
    setObjectName(objectName);
    setFocusProxy(m_text);
    m_text->setEchoMode(QLineEdit::Password);
    m_text->setFont(fontFor(TextStyle::Code));
    m_text->setReadOnly(use == Use::Show);
    m_text->installEventFilter(this);
    setLayout(row({{m_text, 1}, m_reveal}, 4));
    if (use == Use::Show) {
        m_text->setContextMenuPolicy(Qt::NoContextMenu);
        layout()->addWidget(copyButton(objectName + "Copy", tr("Copy the key for one minute"),
                                       [this] { copySecret(m_text->text()); }));
    }
    connect(m_reveal, &QPushButton::toggled, this, [this](bool isRevealed) {
        m_text->setEchoMode(isRevealed ? QLineEdit::Normal : QLineEdit::Password);
    });
}

Result<Secret> SecretField::secret() const
{
    return Secret::fromPasted(m_text->text().toStdString());
}

void SecretField::setSecret(const Secret& secret)
{
    m_text->setText(toQString(secret.reveal()));
    m_text->setCursorPosition(0);
}

void SecretField::hideEvent(QHideEvent*)
{
    m_reveal->setChecked(false);
}

bool SecretField::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
        return false;
    copySecret(m_text->text());
    return true;
}

QPushButton* revealButton(const QString& objectName)
{
    QPushButton* made = iconButton(objectName, "eye", SecretField::tr("Show the key"));
    made->setCheckable(true);
    QObject::connect(made, &QPushButton::toggled, made,
                     [made](bool isOn) { made->setIcon(icon(isOn ? "eye-off" : "eye")); });
    return made;
}

} // namespace aik::ui
