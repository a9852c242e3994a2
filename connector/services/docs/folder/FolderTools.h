#pragma once

#include "services/docs/folder/Library.h"

/// What the tools answer for a folder. Each takes arguments that fit its schema, and throws Failure.
namespace aik::folder {

Json searchDocs(Library& library, const Json& arguments);
/// As JSON text, with the body last.
std::string getDoc(Library& library, const Json& arguments);
Json listDocs(Library& library, const Json& arguments);
/// Every page in one text, or as many as fit and a note that says so.
std::string fullText(Library& library);

Json graphNeighbors(Library& library, const Json& arguments);
Json graphQuery(Library& library, const Json& arguments);

/// `type` is `goal` or `project`.
Json listPlans(Library& library, const std::string& type, const Json& arguments);
Json getPlanStatus(Library& library, const std::string& type, const Json& arguments);
Json getTeamCapacity(Library& library, const Json& arguments);

} // namespace aik::folder
