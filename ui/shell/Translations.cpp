#include "ui/shell/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace aik::ui {
namespace {

/// The first of the user's languages that we speak.
Language systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const auto known = enumNamed<Language>(tag.section('-', 0, 0).toStdString()))
            return *known;
    }
    return Language::English;
}

} // namespace

bool Translations::apply(Language language)
{
    if (std::exchange(m_applied, language) == language)
        return false;
    const QString code = toQString(nameOf(language == Language::System ? systemLanguage() : language));
    // The system's locale also knows the region, such as the order of day and month.
    const bool keepsLocale =
        language == Language::System || QLocale::system().language() == QLocale(code).language();
    QLocale::setDefault(keepsLocale ? QLocale::system() : QLocale(code));
    const auto install = [](QTranslator& translator, const QString& file) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file))
            QCoreApplication::installTranslator(&translator);
    };
    install(m_qt, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
    install(m_ours, ":/translations/aik_" + code + ".qm");
    return true;
}

} // namespace aik::ui
