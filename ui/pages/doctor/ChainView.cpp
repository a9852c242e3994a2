#include "ui/pages/doctor/ChainView.h"

#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

#include <QAbstractButton>

namespace aik::ui {
namespace {

constexpr int stageCount = int(enumNames<Stage>.size());

class ChainLink : public QAbstractButton {
public:
    explicit ChainLink(Stage stage)
        : m_stage(stage)
    {
        setObjectName("link-" + toQString(nameOf(stage)));
        setText(titleOf(stage).translated());
        setAccessibleName(text());
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setCheck(const Check* check)
    {
        m_tone = check ? toneOf(check->status) : Tone::Neutral;
        m_caption = check ? captionOf(*check) : QString();
        setAccessibleDescription(check ? check->finding.summary.translated() : QString());
        update();
    }

    QSize sizeHint() const override
    {
        const QFontMetrics font(fontFor(TextStyle::Small));
        return {font.horizontalAdvance(text()) + metrics::gap, disc + 2 * font.height() + 20};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const Colors& colors = Colors::current();
        if (isChecked() || underMouse())
            paintBox(painter, rect(), metrics::radius,
                     isChecked() ? colors.sunken : colors.hover(colors.surface));
        const QRect circle((width() - disc) / 2, 8, disc, disc);
        const int middle = circle.top() + disc / 2;
        painter.setPen(QPen(colors.border, 2));
        if (m_stage != Stage::Config)
            painter.drawLine(0, middle, circle.left() - 4, middle);
        if (m_tone == Tone::Error)
            painter.setPen(QPen(colors.error, 2, Qt::DotLine));
        if (m_stage != Stage::Tools)
            painter.drawLine(circle.right() + 5, middle, width(), middle);
        paintBox(painter, circle, disc / 2.0, colors.tint(m_tone));
        paintIcon(painter, circle.adjusted(5, 5, -5, -5), iconNameOf(m_tone), colors.of(m_tone));

        painter.setFont(fontFor(TextStyle::Small));
        const QFontMetrics font = painter.fontMetrics();
        const QRect title(0, circle.bottom() + 6, width(), font.height());
        painter.setPen(m_tone == Tone::Neutral ? colors.muted : colors.text);
        painter.drawText(title, Qt::AlignCenter, font.elidedText(text(), Qt::ElideRight, width()));
        painter.setPen(m_tone == Tone::Good ? colors.muted : colors.of(m_tone));
        painter.drawText(title.translated(0, font.height()), Qt::AlignCenter,
                         font.elidedText(m_caption, Qt::ElideRight, width()));
        if (hasFocus())
            paintFocusRing(painter, rect(), metrics::radius);
    }

private:
    static constexpr int disc = 28;

    static QString captionOf(const Check& check)
    {
        if (check.status == CheckStatus::Failed)
            return ChainView::tr("broken");
        if (check.status == CheckStatus::Warning)
            return ChainView::tr("warning");
        if (check.finding.code == "not_needed")
            return ChainView::tr("not used");
        if (check.finding.code == "probe_spared")
            return ChainView::tr("not asked");
        return check.duration ? textOf(*check.duration).translated() : QString();
    }

    Stage m_stage;
    Tone m_tone = Tone::Neutral;
    QString m_caption;
};

} // namespace

Tone toneOf(CheckStatus status)
{
    constexpr std::array tones{Tone::Neutral, Tone::Good, Tone::Warning, Tone::Error};
    return tones.at(std::size_t(status));
}

ChainView::ChainView(QWidget* parent)
    : QWidget(parent)
    , m_grid(new QGridLayout(this))
{
    setObjectName("chain");
    setAccessibleName(tr("The way from an AI app to the service"));
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(0);
    m_grid->setVerticalSpacing(4);
    for (int stage = 0; stage < stageCount; ++stage)
        m_links.addButton(new ChainLink(Stage(stage)), stage);
    connect(&m_links, &QButtonGroup::idClicked, this, [this](int stage) { emit selected(Stage(stage)); });
    arrange();
}

void ChainView::setChain(const std::vector<Check>& chain)
{
    for (int stage = 0; stage < stageCount; ++stage) {
        const auto check = std::ranges::find(chain, Stage(stage), &Check::stage);
        static_cast<ChainLink*>(m_links.button(stage))->setCheck(check == chain.end() ? nullptr : &*check);
    }
}

void ChainView::select(std::optional<Stage> stage)
{
    m_links.setExclusive(false);
    for (QAbstractButton* link : m_links.buttons())
        link->setChecked(stage == Stage(m_links.id(link)));
    m_links.setExclusive(true);
}

void ChainView::resizeEvent(QResizeEvent*)
{
    arrange();
}

void ChainView::arrange()
{
    int widest = 1;
    for (const QAbstractButton* link : m_links.buttons())
        widest = std::max(widest, link->sizeHint().width());
    const int fitting = std::clamp(width() / widest, 3, stageCount);
    const int rows = (stageCount + fitting - 1) / fitting;
    const int columns = (stageCount + rows - 1) / rows;
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int stage = 0; stage < stageCount; ++stage) {
        m_grid->removeWidget(m_links.button(stage));
        m_grid->addWidget(m_links.button(stage), stage / columns, stage % columns);
        m_grid->setColumnStretch(stage, stage < columns ? 1 : 0);
    }
}

} // namespace aik::ui
