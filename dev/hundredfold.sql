-- Copies each sales order and journal entry of the sample company 99 times, with its lines, for `make bench`.
-- `sandbox reset` takes them out again.
set search_path = public;
set session_replication_role = replica;

-- Copy n has its ids, and its links to other copied rows, n hundred thousand higher.
create function pg_temp.multiply(source text, links text[]) returns void language plpgsql as $$
declare
  cells text := (select string_agg(case when column_name = any(links) then format('%I + n * 100000', column_name)
                                        when column_name = 'name' and source not like '%line' then $n$name || '-' || n$n$
                                        else quote_ident(column_name) end, ', ' order by ordinal_position)
                 from information_schema.columns where table_schema = 'public' and table_name = source);
begin
  execute format('insert into %1$I select %2$s from %1$I, generate_series(1, 99) n', source, cells);
end $$;

select pg_temp.multiply('sale_order', '{id}'), pg_temp.multiply('sale_order_line', '{id,order_id}'),
       pg_temp.multiply('account_move', '{id}'), pg_temp.multiply('account_move_line', '{id,move_id}'),
       pg_temp.multiply('account_partial_reconcile', '{id,debit_move_id,credit_move_id}');
analyze sale_order, sale_order_line, account_move, account_move_line, account_partial_reconcile;
