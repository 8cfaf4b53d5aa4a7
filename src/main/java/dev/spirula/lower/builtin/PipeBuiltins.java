package dev.spirula.lower.builtin;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import org.jspecify.annotations.Nullable;

/** Pipes, under the names that clang gives them. Like the instructions, they end in a packet's size and alignment. */
final class PipeBuiltins {
    private PipeBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "__read_pipe_2" -> SpirvInstruction.row("k(hpkk)", Op.ReadPipe);
            case "__write_pipe_2" -> SpirvInstruction.row("k(hpkk)", Op.WritePipe);
            case "__read_pipe_4" -> SpirvInstruction.row("k(hhkpkk)", Op.ReservedReadPipe);
            case "__write_pipe_4" -> SpirvInstruction.row("k(hhkpkk)", Op.ReservedWritePipe);
            case "__reserve_read_pipe" -> SpirvInstruction.row("h(hkkk)", Op.ReserveReadPipePackets);
            case "__reserve_write_pipe" -> SpirvInstruction.row("h(hkkk)", Op.ReserveWritePipePackets);
            case "__commit_read_pipe" -> SpirvInstruction.row("v(hhkk)", Op.CommitReadPipe);
            case "__commit_write_pipe" -> SpirvInstruction.row("v(hhkk)", Op.CommitWritePipe);
            case "__work_group_reserve_read_pipe" -> reserve(Op.GroupReserveReadPipePackets, Scope.Workgroup);
            case "__work_group_reserve_write_pipe" -> reserve(Op.GroupReserveWritePipePackets, Scope.Workgroup);
            case "__sub_group_reserve_read_pipe" -> reserve(Op.GroupReserveReadPipePackets, Scope.Subgroup);
            case "__sub_group_reserve_write_pipe" -> reserve(Op.GroupReserveWritePipePackets, Scope.Subgroup);
            case "__work_group_commit_read_pipe" -> commit(Op.GroupCommitReadPipe, Scope.Workgroup);
            case "__work_group_commit_write_pipe" -> commit(Op.GroupCommitWritePipe, Scope.Workgroup);
            case "__sub_group_commit_read_pipe" -> commit(Op.GroupCommitReadPipe, Scope.Subgroup);
            case "__sub_group_commit_write_pipe" -> commit(Op.GroupCommitWritePipe, Scope.Subgroup);
            case "__get_pipe_num_packets_ro", "__get_pipe_num_packets_wo" ->
                SpirvInstruction.row("k(hkk)", Op.GetNumPipePackets);
            case "__get_pipe_max_packets_ro", "__get_pipe_max_packets_wo" ->
                SpirvInstruction.row("k(hkk)", Op.GetMaxPipePackets);
            case "is_valid_reserve_id" -> SpirvInstruction.row("b(h)", Op.IsValidReserveId);
            default -> null;
        };
    }

    private static Builtin reserve(int opcode, int scope) {
        return new Builtin("h(hkkk)", call -> call.result(opcode, call.idsAfterScope(scope)));
    }

    private static Builtin commit(int opcode, int scope) {
        return new Builtin("v(hhkk)", call -> call.statement(opcode, call.idsAfterScope(scope)));
    }
}
