#include "clients/Examples.h"

#include "store/Settings.h"

namespace aik {
namespace {

constexpr const char* endpointExample = R"(URL:    %1
Header: Authorization: Bearer %2
)";

constexpr const char* curlExample = R"(curl %1 \
  -H 'Authorization: Bearer %2' \
  -H 'Content-Type: application/json' \
  -H 'Accept: application/json, text/event-stream' \
  -d '{"jsonrpc":"2.0","id":1,"method":"tools/list"}'
)";

constexpr const char* pythonExample = R"(import json, urllib.request

request = urllib.request.Request(
    "%1",
    json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/list"}).encode(),
    {
        "Authorization": "Bearer %2",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
    },
)
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for tool in json.load(direct.open(request))["result"]["tools"]:
    print(tool["name"])
)";

} // namespace

std::vector<Example> examplesFor(const AiApp& app, Transport transport, const std::string& entryName,
                                 const Secret& key, const Destination& destination)
{
    const auto snippet = [&](Transport way) {
        return ConfigDocument::snippet(app.format(), entryName, destination.entryFor(app, way, key));
    };
    if (app.hasConfigFile())
        return {{"config", Text::tr("Config"), snippet(transport)}};
    const auto filled = [&](const char* example) {
        return QString(example)
            .arg(toQString(endpointUrl(destination.port)), toQString(key.reveal()))
            .toStdString();
    };
    return {{"endpoint", Text::tr("Address"), filled(endpointExample)},
            {"config", Text::tr("Config"), snippet(Transport::Http)},
            {"launcher", Text::tr("Launcher"), snippet(Transport::Launcher)},
            {"curl", Text::verbatim(QStringLiteral("curl")), filled(curlExample)},
            {"python", Text::verbatim(QStringLiteral("Python")), filled(pythonExample)}};
}

} // namespace aik
