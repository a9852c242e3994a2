#include "admin/ConfigAdmin.h"

namespace aik {
namespace {

struct Setting {
    const char* name;
    Text meaning;
    Json (*get)(const Preferences&);
    /// False where the value is not one of those that `meaning` names.
    bool (*set)(Preferences&, std::string_view);
};

template <typename Number>
bool readNumberInto(Number& target, std::string_view text, int least, int most)
{
    bool isNumber = false;
    const int number = toQString(text).toInt(&isNumber);
    target = static_cast<Number>(number);
    return isNumber && number >= least && number <= most;
}

bool readSwitchInto(bool& target, std::string_view text)
{
    const std::string word = lowerAscii(text);
    target = word == "true" || word == "on" || word == "yes";
    return target || word == "false" || word == "off" || word == "no";
}

template <typename Enum>
bool readChoiceInto(Enum& target, std::string_view text)
{
    const auto choice = enumNamed<Enum>(text);
    target = choice.value_or(target);
    return choice.has_value();
}

std::vector<Setting> allSettings()
{
    return {
        {"port", Text::tr("The port that the connector listens on, from 1 to 65535."),
         [](const Preferences& all) { return Json(all.port); },
         [](Preferences& all, std::string_view text) { return readNumberInto(all.port, text, 1, 65535); }},
        {"paused", Text::tr("Whether every call is refused: true or false."),
         [](const Preferences& all) { return Json(all.paused); },
         [](Preferences& all, std::string_view text) { return readSwitchInto(all.paused, text); }},
        {"retention-days",
         Text::tr("The days after which audit rows are deleted, up to 36500; 0 keeps them."),
         [](const Preferences& all) { return Json(all.retentionDays); },
         [](Preferences& all, std::string_view text) {
             return readNumberInto(all.retentionDays, text, 0, 36500);
         }},
        {"theme", Text::tr("The window's colours: system, light or dark."),
         [](const Preferences& all) { return Json(nameOf(all.theme)); },
         [](Preferences& all, std::string_view text) { return readChoiceInto(all.theme, text); }},
        {"language", Text::tr("The window's language: system, en, fr, de or es."),
         [](const Preferences& all) { return Json(nameOf(all.language)); },
         [](Preferences& all, std::string_view text) { return readChoiceInto(all.language, text); }},
    };
}

} // namespace

std::vector<ConfigEntry> listConfig(const Preferences& preferences)
{
    std::vector<ConfigEntry> entries;
    for (const Setting& setting : allSettings())
        entries.push_back({setting.name, setting.get(preferences), setting.meaning});
    return entries;
}

Result<> setConfig(Workspace& workspace, std::string_view name, std::string_view value)
{
    for (const Setting& setting : allSettings()) {
        if (!equalsIgnoringCase(setting.name, trimmed(name)))
            continue;
        return workspace.administer([&](SettingsEdit& edit) {
            Preferences preferences = edit.before().preferences;
            if (!setting.set(preferences, trimmed(value)))
                throw Failure({"setting_invalid",
                               Text::tr("“%1” is not a value for %2.").arg(value).arg(setting.name),
                               setting.meaning});
            edit.put(preferences);
            const bool pauses = preferences.paused && !edit.before().preferences.paused;
            return AdminAction{"admin.config.set", {}, {{setting.name, setting.get(preferences)}}, pauses};
        });
    }
    return Error{"setting_unknown", Text::tr("There is no setting named “%1”.").arg(name),
                 Text::tr("“aik config list” shows the names.")};
}

} // namespace aik
