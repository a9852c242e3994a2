#include "ui/guide/GuideStep.h"

#include "ui/widgets/Controls.h"

namespace aik::ui {

GuideStep::GuideStep(int number, const QString& objectName, const QString& title, const QString& purpose,
                     const QString& submitText)
    : FormPage(objectName, title, purpose, submitText)
{
    constexpr int steps = 4;
    addToHeader(new Badge({Tone::Accent, tr("Step %1 of %2").arg(number).arg(steps), "spark"}));
    QPushButton* skip = cancelButton();
    skip->setObjectName("skipGuide");
    relabel(skip, tr("Skip for now"));
    connect(skip, &QPushButton::clicked, this, &GuideStep::skipped);
}

} // namespace aik::ui
