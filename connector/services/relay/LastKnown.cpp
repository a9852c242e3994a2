#include "services/relay/LastKnown.h"

#include "base/JsonGrammar.h"
#include "protocol/RawMessage.h"
#include "remote/Bridge.h"

namespace aik {

LastKnown::LastKnown(SettingsStore& settings, const ServiceDefinition& definition, std::string keyLabel)
    : m_settings(settings)
    , m_definition(definition)
    , m_keyLabel(std::move(keyLabel))
    , m_addressJson(quoteJson(addressOf(definition.source).toEncoded().toStdString()))
{
}

std::string LastKnown::documentName(bool forModernApp) const
{
    return (forModernApp ? "last-known/modern/" : "last-known/legacy/") + m_keyLabel;
}

std::optional<ServerDescription> LastKnown::readExactly(bool forModernApp) const
{
    const auto text = m_settings.document(m_definition.name, documentName(forModernApp));
    const auto document = text && *text && isJson(**text) ? RawObject::split(**text) : std::nullopt;
    const std::string* address = document ? document->find("address") : nullptr;
    if (address == nullptr || *address != m_addressJson)
        return std::nullopt;
    return ServerDescription{objectMember(*document, "greeting"), objectMember(*document, "toolList")};
}

std::optional<ServerDescription> LastKnown::read(bool forModernApp) const
{
    if (auto description = readExactly(forModernApp))
        return description;
    auto other = readExactly(!forModernApp);
    if (other) {
        other->greeting = forModernApp ? bridge::discoveryFrom(other->greeting)
                                       : bridge::initializationFrom(other->greeting, newestLegacyRevision);
        bridge::toLegacyResult(other->toolList, newestLegacyRevision, false);
    }
    return other;
}

void LastKnown::keep(const ServerDescription& description, bool forModernApp)
{
    // AI apps of several revisions would otherwise take turns to rewrite it.
    RawObject greeting = description.greeting;
    greeting.erase("protocolVersion");
    RawObject document;
    document.set("address", m_addressJson);
    document.set("greeting", greeting.dump());
    document.set("toolList", description.toolList.dump());
    const std::string text = document.dump();
    const std::string name = documentName(forModernApp);
    if (const auto kept = m_settings.document(m_definition.name, name); kept && *kept == text)
        return;
    (void)m_settings.change([&](SettingsEdit& edit) {
        if (edit.before().service(m_definition.name).orThrow()->definition == m_definition)
            edit.putDocument(m_definition.name, name, text);
    });
}

} // namespace aik
