// libFuzzer harnesses for our own parsers. AIK_FUZZ names the one to run, as a folder in seeds/ does.
#include "base/JsonGrammar.h"
#include "base/RawObject.h"
#include "clients/ConfigDocument.h"
#include "protocol/Sse.h"
#include "services/openapi/ApiSurface.h"
#include "services/openapi/JsonCut.h"
#include "support/Framing.h"

#include <cstdint>
#include <map>

namespace aik::fuzz {
namespace {

void expect(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

void fuzzGate(std::string_view input)
{
    expect(test::framedInPieces(input, 1) == test::framedInPieces(input, input.size()),
           "any split gives the same requests");
}

void fuzzSse(std::string_view input)
{
    const auto eventsOf = [input](std::size_t pieceSize) {
        SseParser parser(limits::upstreamReply);
        std::vector<std::string> events;
        for (std::size_t at = 0; at < input.size(); at += pieceSize) {
            const auto more = parser.feed(input.substr(at, pieceSize)).orThrow();
            events.insert(events.end(), more.begin(), more.end());
        }
        events.push_back(parser.lastEventId());
        return events;
    };
    expect(eventsOf(1) == eventsOf(input.size()), "any split gives the same events");
}

void fuzzJson(std::string_view input)
{
    const auto parsed = parseJson(input);
    expect(!parsed || isJson(withoutBom(input)), "what the library reads is JSON");
    if (const auto object = isJson(input) ? RawObject::split(input) : std::nullopt) {
        expect(isJson(object->dump()), "an object stays JSON");
        expect(!parsed || parseJson(object->dump()).orThrow() == *parsed, "an object keeps its members");
    }
    if (isJson(input)) {
        const std::size_t room = 64 + input.size() % 64;
        const std::string cut = cutJson(input, room).text;
        expect(isJson(cut) && cut.size() <= room, "what is cut stays JSON, and fits");
    }
    expect(isJson(withoutHalfPairs(input)) == isJson(input), "mending surrogates keeps the grammar");
    expect(quoteJson(input) == dumpJson(Json(input)), "text is quoted as the library would");
}

void fuzzConfig(std::string_view input, const ConfigFormat& format)
{
    const auto document = ConfigDocument::parse(std::string(withoutBom(input)), format);
    if (!document)
        return;
    const Json entry{{"url", "http://127.0.0.1:1/mcp"}, {"headers", {{"Authorization", "Bearer k"}}}};
    const auto edited = (*document)->with("ours", entry);
    if (!edited)
        return;
    const ConfigDocumentPtr connected = ConfigDocument::parse(*edited, format).orThrow();
    Json expected = (*document)->servers();
    expected["ours"] = entry;
    expect(dumpJson(connected->servers()) == dumpJson(expected), "only our entry changes");
    (void)connected->without("ours");
}

void fuzzOpenApi(std::string_view input)
{
    auto document = importOpenApi(input);
    if (!document)
        return;
    const ServiceDefinition definition{"api", OpenApiSource{.baseUrl = QUrl("http://127.0.0.1")}};
    const ApiSurface surface(std::move(*document), definition);
    for (const Tool& tool : surface.catalog()->tools()) {
        expect(!tool.name.empty() && tool.name.size() <= 64, "a tool has a legal name");
        expect(Json::accept(tool.definition), "a tool's definition is JSON");
        if (tool.schema)
            (void)tool.schema->check(Json::object());
    }
}

} // namespace
} // namespace aik::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    namespace fuzz = aik::fuzz;
    static const auto harness = std::map<QString, void (*)(std::string_view)>{
        {"gate", fuzz::fuzzGate},
        {"sse", fuzz::fuzzSse},
        {"json", fuzz::fuzzJson},
        {"json-config",
         [](std::string_view input) {
             fuzz::fuzzConfig(input, {aik::Syntax::Jsonc, "servers"});
         }},
        {"toml-config",
         [](std::string_view input) {
             fuzz::fuzzConfig(input, {aik::Syntax::Toml, "servers"});
         }},
        {"openapi",
         fuzz::fuzzOpenApi}}.at(qEnvironmentVariable("AIK_FUZZ"));
    harness({reinterpret_cast<const char*>(data), size});
    return 0;
}
