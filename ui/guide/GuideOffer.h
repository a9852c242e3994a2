#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Page.h"

namespace aik::ui {

/// The way back into a guide that was skipped or cut short. It goes away once any AI app has made a call.
class GuideOffer : public Notice {
    Q_OBJECT

public:
    GuideOffer(Backend& backend, Page& host);
};

} // namespace aik::ui
