#pragma once

#include "Session.h"
#include "admin/KeyAdmin.h"

/// What whoever issues a key should be told.
namespace aik::cli {

void tellIfNotKept(const IssuedKey& issued);
void tellOfHiddenTools(Session& session, const std::string& label);

} // namespace aik::cli
