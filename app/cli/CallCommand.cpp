#include "Commands.h"

#include "base/JsonGrammar.h"

namespace aik::cli {
namespace {

struct CallOptions {
    std::string service;
    std::string tool;
    std::string arguments = "{}";
    std::string serviceKey;
    bool mayWrite = false;
    bool asJson = false;
};

Message toolCallOf(const CallOptions& options)
{
    const std::string text = options.arguments == "-" ? readStdin(limits::requestBody) : options.arguments;
    // The request around the arguments takes two levels.
    if (!typed(parseJson(text, limits::jsonDepth - 2)).is_object())
        throw WrongCall({"json_invalid", Text::tr("The arguments must be a JSON object.")});
    RawObject params;
    params.set("name", quoteJson(options.tool));
    params.set("arguments", std::string(trimmed(withoutBom(text))));
    return Message::request(1, "tools/call", params);
}

std::string textOfResult(const RawObject& result)
{
    const std::string* content = result.find("content");
    const Result<Json> parsed = content != nullptr ? parseServiceJson(*content) : Json();
    if (!parsed)
        return result.dump();
    std::vector<std::string> parts;
    for (const Json& part : *parsed)
        parts.push_back(part.contains("text") ? stringMember(part, "text") : dumpJson(part));
    return parts.empty() ? result.dump() : joined(parts, "\n");
}

void runCall(Session& session, const CallOptions& options)
{
    Message request = toolCallOf(options);
    const Operator person{options.service, options.mayWrite ? Access::Full : Access::Read,
                          options.serviceKey};
    const Reply reply = *await<Reply>([&](const auto& done) {
        session.gateway().submit({.sender = person, .request = std::move(request), .done = done});
    });
    const auto* result = std::get_if<RawObject>(&reply.answer);
    if (result == nullptr)
        throw Failure(reply.problem.value_or(
            Error{"call_failed", Text::verbatim(std::get<RpcError>(reply.answer).message)}));
    if (options.asJson)
        printJsonText(result->dump());
    if (reply.outcome == Outcome::Ok) {
        if (!options.asJson)
            print(textOfResult(*result));
        return;
    }
    if (reply.problem && reply.problem->code == "write_not_allowed")
        throw Failure({reply.problem->code, Text::tr("This call can change data."),
                       Text::tr("Add --write to allow that.")});
    say(textOfResult(*result));
    throw QuietExit{1};
}

} // namespace

void addCallCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<CallOptions>();
    CLI::App* command = program.add_subcommand("call", "Call a tool as an AI app would; the call is audited");
    command->add_option("SERVICE", options->service, "As “aik service list” shows it")->required();
    command->add_option("TOOL", options->tool, "As “aik tools” shows it")->required();
    command->add_option("JSON", options->arguments,
                        "The arguments as an object, or - to read them from stdin");
    command->add_flag("--write", options->mayWrite, "Allow a call that changes data");
    command->add_option("--service-key", options->serviceKey, "The service key to use")->type_name("LABEL");
    command->add_flag("--json", options->asJson, "Print the whole MCP result, not just its text");
    command->footer(R"(Example: aik call manual searchDocs '{"query":"revoke a key"}')");
    command->callback([&session, options] { runCall(session, *options); });
}

} // namespace aik::cli
