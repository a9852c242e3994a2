#pragma once

#include "clients/ConfigDocument.h"
#include "clients/Machine.h"

#include <vector>

namespace aik {

/// How an AI app reaches the connector: at its address, or by starting `aik stdio`.
enum class Transport { Http, Launcher };
template <>
inline constexpr auto enumNames<Transport> = names("http", "launcher");

/// An app's config file for the whole user account. It need not exist.
struct ConfigPlace {
    QString path;                          ///< Empty for the generic client.
    Transport transport = Transport::Http; ///< What a new entry there should use.
};

/// An AI app, as its file in resources/apps describes it.
class AiApp {
public:
    /// In the order in which they are offered.
    static const std::vector<AiApp>& all();
    /// By id, in any letter case. Fails with `app_unknown`.
    static Result<const AiApp*> named(std::string_view id);

    const std::string& id() const { return m_id; }
    Text name() const;
    ConfigFormat format() const;
    /// False for the generic client, which gets examples to paste.
    bool hasConfigFile() const { return m_data.contains("files"); }
    bool supports(Transport transport) const { return entryForm(transport).is_object(); }
    /// With `{url}`, `{key}` and `{aik}` still to be filled in.
    const Json& entryForm(Transport transport) const;

    ConfigPlace placeOn(const Machine& machine) const;
    bool isInstalledOn(const Machine& machine) const;

private:
    AiApp(std::string id, Json data);
    const Json& listFor(std::string_view key, const Machine& machine) const;

    std::string m_id;
    Json m_data;
};

} // namespace aik
