#pragma once

#include "store/Settings.h"

#include <QTranslator>

namespace aik::ui {

/// The language of our own words and Qt's, and the locale of dates and numbers.
class Translations {
public:
    /// Widgets that exist keep their words. Gives whether the choice differs from the last.
    bool apply(Language language);

private:
    std::optional<Language> m_applied;
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace aik::ui
