#pragma once

#include "protocol/JsonRpc.h"
#include "protocol/Revision.h"

/// What changes in a message that crosses from one era to the other.
namespace aik::bridge {

/// Tools, resources, prompts and completions.
bool carries(std::string_view method);

/// Both name only the capabilities that are carried.
RawObject discoveryFrom(const RawObject& initialization);
RawObject initializationFrom(const RawObject& discovery, Revision appRevision);

void removeModernMeta(RawObject& paramsOrResult);

/// For a modern AI app, but for the members that every modern result gets on its way out.
void toModernAnswer(std::string_view method, RpcAnswer& answer);

/// Legacy output is always an object, so any other is put into `{"result":…}`. Tells whether it did so.
bool wrapOutputSchema(RawObject& tool);
void toLegacyResult(RawObject& result, Revision appRevision, bool hasWrappedOutput);

} // namespace aik::bridge
