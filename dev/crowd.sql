-- Adds 100,000 customers and 50,000 products to the sample company, many of them named like its own,
-- for tests/questions/crowd. `sandbox reset` takes them out again.
set search_path = public;

create function pg_temp.clone(source regclass, template_id int, copies int, changes text) returns void language plpgsql as $$
begin
  execute format('insert into %1$s select copy.* from %1$s t, generate_series(1, %3$s) n, jsonb_populate_record(t, %2$s) copy where t.id = %4$s',
                 source, changes, copies, template_id);
end $$;

create function pg_temp.pick(n int, words text[]) returns text language sql as $$ select words[1 + n % cardinality(words)] $$;
create function pg_temp.customer(n int) returns text language sql as $$
  select pg_temp.pick(n, '{Toko,PT,CV,Hotel,Kedai}') || ' ' || pg_temp.pick(n / 5, '{Maju Jaya,Sinar,Abadi,Senja,Mulia,Berkah,Indah}') || ' Cabang ' || n $$;
create function pg_temp.product(n int) returns text language sql as $$
  select pg_temp.pick(n, '{Arabica,Robusta,Paper,French,Espresso}') || ' ' || pg_temp.pick(n / 5, '{Blend,Cup,Press,Roast,Kit}') || ' No ' || n $$;

select pg_temp.clone('res_partner', (select id from res_partner where name = 'Toko Belum Belanja'), 100000, $$
  jsonb_build_object('id', 1000000 + n, 'commercial_partner_id', 1000000 + n, 'name', pg_temp.customer(n),
                     'complete_name', pg_temp.customer(n), 'display_name', pg_temp.customer(n)) $$);
select pg_temp.clone('product_template', product_tmpl_id, 50000, $$
  jsonb_build_object('id', 1000000 + n, 'default_code', 'X-' || n, 'name', jsonb_build_object('en_US', pg_temp.product(n))) $$),
       pg_temp.clone('product_product', id, 50000, $$
  jsonb_build_object('id', 1000000 + n, 'product_tmpl_id', 1000000 + n, 'default_code', 'X-' || n) $$)
from product_product where default_code = 'SUP-06';
analyze res_partner, product_template, product_product;
