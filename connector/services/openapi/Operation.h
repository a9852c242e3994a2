#pragma once

#include "base/Json.h"
#include "net/Http.h"

#include <string>
#include <vector>

namespace aik {

/// Where one argument goes in a request, and how it is written there.
struct Parameter {
    enum class Place { Path, Query, Header, Cookie, BodyMember };
    /// OpenAPI's styles. `Plain` is `simple` in a path or header and `form` elsewhere. `AsJson` stands for
    /// a parameter described by `content`.
    enum class Style {
        Plain,
        Label,
        Matrix,
        SpaceDelimited,
        PipeDelimited,
        TabDelimited,
        DeepObject,
        AsJson
    };
    /// Many servers decode `%2F` before routing, so a slash in a path argument is refused by default.
    enum class Slashes { Refused, Encoded, Kept };

    std::string name;
    Place place = Place::Query;
    std::string argument; ///< The tool argument that fills it, where that is not `name`.
    Style style = Style::Plain;
    bool explodes = true; ///< OpenAPI's `explode`. It matters for lists and objects only.
    Slashes slashes = Slashes::Refused;

    const std::string& argumentName() const { return argument.empty() ? name : argument; }
};

/// All that is needed to turn a tool's arguments into a request.
struct Operation {
    enum class BodyFormat { None, Json, Form, PlainText };

    std::string method = "GET";
    std::string path; ///< With `{name}` for each path parameter.
    std::vector<Parameter> parameters;
    BodyFormat bodyFormat = BodyFormat::None;
    std::string contentType;
    /// The argument that is the whole body. Where it is empty, the body is made of the BodyMember parameters.
    std::string bodyArgument;
    bool takesOtherMembers = false; ///< Arguments that fill no parameter join the body.
    bool isBodyRequired = false;
    std::string accept = "application/json";

    /// `GET /people/{id}`
    std::string route() const { return method + ' ' + path; }
    bool isRead() const { return method == "GET" || method == "HEAD"; }
};

/// The operation's path with its arguments filled in and encoded. Fails with `invalid_arguments` where one is
/// missing, or could lead elsewhere: empty, a dot segment, or with a slash that is not allowed.
Result<std::string> buildPath(const Operation& operation, const Json& arguments);

/// `basePath` is the encoded path of the API's address. The caller still sets the key's label, and corrects
/// `isWrite` where the operator has ruled otherwise. Fails with `invalid_arguments`.
Result<HttpRequest> buildRequest(const Operation& operation, const Json& arguments,
                                 std::string_view basePath = {});

} // namespace aik
