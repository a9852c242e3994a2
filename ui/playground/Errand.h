#pragma once

#include "admin/ServiceContents.h"
#include "store/AuditRow.h"

namespace aik::ui {

/// One thing to ask of a service in the playground.
struct Errand {
    enum class Kind { Tool, Resource, Prompt };

    Kind kind = Kind::Tool;
    std::string service;
    std::string serviceKey; ///< Empty for the first.
    std::string name;
    std::string schema;           ///< JSON. A tool's is looked up by the playground.
    std::string arguments = "{}"; ///< JSON, to start with.
    /// The audit has masked or cut some of the arguments, so its marks must not be sent.
    bool isAltered = false;

    static Errand of(const std::string& service, ContentKind kind, const ContentEntry& entry);
    /// The row's call once more, with the service key that it used. None where the row is no tool call.
    static std::optional<Errand> repeating(const AuditRow& row, const Settings& settings);

    Message requestWith(const RawObject& given) const;
};

/// Whether the text holds one of the audit's marks.
bool holdsAuditMark(std::string_view text);

} // namespace aik::ui
