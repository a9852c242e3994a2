#pragma once

#include "Console.h"
#include "Options.h"
#include "Session.h"

#include <CLI/CLI.hpp>

/// Each declares a command and what it runs. A command fails by throwing Failure, WrongCall or QuietExit.
namespace aik::cli {

void addServeCommand(CLI::App& program, Session& session);
void addInstanceCommands(CLI::App& program, Session& session);
void addConfigCommand(CLI::App& program, Session& session);
void addServiceCommand(CLI::App& program, Session& session);
void addKeyCommand(CLI::App& program, Session& session);
void addToolsCommand(CLI::App& program, Session& session);
void addCallCommand(CLI::App& program, Session& session);
void addAuditCommand(CLI::App& program, Session& session);
void addAuditSummaryCommand(CLI::App& audit, Session& session);
void addStdioCommand(CLI::App& program, Session& session);
void addConnectCommands(CLI::App& program, Session& session);
void addMoveKeysCommand(CLI::App& program, Session& session);
void addDoctorCommand(CLI::App& program, Session& session);

} // namespace aik::cli
