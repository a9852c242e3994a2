#include "clients/AppRecord.h"

namespace aik {
namespace {

/// Owns the records among the store's documents. No service can have this name.
constexpr std::string_view recordOwner = "@apps";

std::int64_t wholeNumber(const Json& value)
{
    return value.is_number_unsigned() ? value.get<std::int64_t>() : 0;
}

} // namespace

AppRecord AppRecord::load(SettingsStore& store, const AiApp& app)
{
    const Json stored = parseJson(store.document(recordOwner, app.id()).orThrow().value_or("{}")).orThrow();
    AppRecord record;
    if (const Json& place = member(stored, "scaffold"); place.is_object())
        record.scaffold = {stringMember(place, "digest"), std::size_t(wholeNumber(member(place, "offset"))),
                           std::size_t(wholeNumber(member(place, "length")))};
    record.createdFile = member(stored, "createdFile") == true;
    for (const auto& item : member(stored, "written").items())
        record.written[item.key()] = Timestamp(std::chrono::milliseconds(wholeNumber(item.value())));
    return record;
}

void AppRecord::save(SettingsEdit& edit, const AiApp& app) const
{
    Json stored{{"createdFile", createdFile}};
    if (scaffold)
        stored["scaffold"] = {
            {"digest", scaffold->digest}, {"offset", scaffold->offset}, {"length", scaffold->length}};
    for (const auto& [grantId, time] : written)
        stored["written"][grantId] = time.time_since_epoch().count();
    edit.putDocument(recordOwner, app.id(), dumpJson(stored));
}

} // namespace aik
