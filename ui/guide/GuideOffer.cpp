#include "ui/guide/GuideOffer.h"

#include "ui/guide/Guide.h"

namespace aik::ui {

GuideOffer::GuideOffer(Backend& backend, Page& host)
    : Notice("guideOffer")
{
    setParent(&host);
    const auto follow = [this, &backend, &host] {
        if (!Guide::isUnfinished(backend))
            return hide();
        present(Tone::Accent, tr("No AI app has used the connector yet."),
                tr("The guide takes about a minute."));
        offer(tr("Continue the guide"), [&backend, &host] { Guide::resume(backend, host); });
    };
    connect(&backend, &Backend::trafficChanged, this, follow);
    follow();
}

} // namespace aik::ui
