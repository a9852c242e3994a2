#include "ui/widgets/Sidebar.h"

#include "base/Version.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QSvgRenderer>

namespace aik::ui {
namespace {

class Logo : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        QSvgRenderer(QStringLiteral(":/icons/app.svg")).render(&painter);
    }
};

} // namespace

Sidebar::Sidebar(QWidget* parent)
    : QWidget(parent)
    , m_state(new Badge)
    , m_address(new Label({}, TextStyle::Small))
    , m_copy(copyButton("copyAddress", tr("Copy the address"), [this] { copyText(m_endpoint); }))
{
    named(this, "sidebar", tr("Sections"));
    setFixedWidth(208);
    auto* logo = new Logo;
    logo->setFixedSize(28, 28);
    QHBoxLayout* brand = row({logo, {(new Label(productName, TextStyle::Heading))->elided(), 1}});
    brand->setContentsMargins(6, 10, 0, 16);

    m_state->setObjectName("serverState");
    m_address->setObjectName("serverAddress");
    m_copy->setFixedSize(24, 24);
    auto* server = new Card;
    server->body()->setContentsMargins(10, 10, 8, 10);
    server->body()->setSpacing(6);
    server->add(row({m_state, Item::spring(), m_copy}, 0));
    server->add(m_address->elided(Qt::ElideMiddle));

    setLayout(column({brand, entry(Section::Health, "goHealth", tr("Health"), "health"),
                      entry(Section::Services, "goServices", tr("Services"), "services"),
                      entry(Section::Keys, "goKeys", tr("Keys"), "key"),
                      entry(Section::Tools, "goTools", tr("Tools"), "tools"),
                      entry(Section::Activity, "goActivity", tr("Activity"), "activity"),
                      entry(Section::Connect, "goConnect", tr("Connect"), "connect"), Item::spring(),
                      column({entry(Section::Settings, "goSettings", tr("Settings"), "settings"), server})},
                     4));
    layout()->setContentsMargins(QMargins() + 12);
    connect(&m_entries, &QButtonGroup::idClicked, this,
            [this](int id) { emit chosen(static_cast<Section>(id)); });
}

QPushButton* Sidebar::entry(Section section, const QString& objectName, const QString& text,
                            const QString& iconName)
{
    QPushButton* made = button(objectName, text, ButtonKind::Navigation, iconName);
    made->setCheckable(true);
    made->setIconSize({18, 18});
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    made->setShortcut(QKeyCombination(Qt::ControlModifier, Qt::Key(Qt::Key_1 + int(section))));
    m_entries.addButton(made, int(section));
    return made;
}

void Sidebar::setCurrent(Section section)
{
    m_entries.button(int(section))->setChecked(true);
}

void Sidebar::setServer(const Status& status, const QString& address)
{
    m_state->setStatus(status);
    m_endpoint = address;
    m_address->setTextOrHide(address.section("://", -1));
    m_copy->setHidden(address.isEmpty());
}

void Sidebar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), Colors::current().sidebar);
    painter.fillRect(width() - 1, 0, 1, height(), Colors::current().border);
}

} // namespace aik::ui
