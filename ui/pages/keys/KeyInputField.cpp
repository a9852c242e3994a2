#include "ui/pages/keys/KeyInputField.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

KeyInputField::KeyInputField()
    : m_place(
        new Segments("keyPlace", tr("Where the key is kept"), {tr("Keychain"), tr("Variable"), tr("File")}))
    , m_secret(new SecretField("serviceKey", tr("Service key"), SecretField::Use::Enter))
    , m_variable(lineEdit("keyVariable", tr("Environment variable"), "MY_API_KEY"))
    , m_file(new PathField("keyFile", tr("File that holds the key"), PathField::Kind::File))
{
    m_secret->field()->setPlaceholderText(tr("Paste the key"));
    auto* hint = new Label({}, TextStyle::Small);
    setLayout(column({m_place, m_secret, m_variable, m_file, hint}));
    setFocusProxy(m_secret);
    const auto follow = [this, hint](int place) {
        m_secret->setVisible(place == InKeychain);
        m_variable->setVisible(place == InVariable);
        m_file->setVisible(place == InFile);
        hint->setText(
            std::array{tr("It is stored in this computer's keychain, and never shown again."),
                       tr("Only the name is stored. The variable must be set where the connector starts."),
                       tr("Only the path is stored. The file is read again when it changes.")}
                .at(place));
    };
    connect(m_place, &Segments::chosen, this, follow);
    follow(InKeychain);
}

bool KeyInputField::isEmpty() const
{
    return std::array{m_secret->isEmpty(), m_variable->text().trimmed().isEmpty(), m_file->path().isEmpty()}
        .at(m_place->current());
}

Result<KeyInput> KeyInputField::input() const
{
    if (m_place->current() == InVariable)
        return KeyInput(KeyLocation{KeyLocation::Kind::Variable, m_variable->text().trimmed().toStdString()});
    if (m_place->current() == InFile)
        return KeyInput(KeyLocation{KeyLocation::Kind::File, m_file->path().toStdString()});
    return attempt([this] { return KeyInput(m_secret->secret().orThrow()); });
}

} // namespace aik::ui
